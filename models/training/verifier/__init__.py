"""Trains the token verifier on simulated photos: `python -m models.training.verifier`."""
