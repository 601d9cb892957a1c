"""Rebuilds `models/strikes.onnx`."""
