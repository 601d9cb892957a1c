"""Lotto as the service offers it: dealing, photos, and what screens see."""
