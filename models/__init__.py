"""The small ONNX models and their wrappers. onnxruntime is loaded when a model is first used."""

from models.classifier import Classifier
from models.verifier import Verifier

__all__ = ["Classifier", "Verifier"]
