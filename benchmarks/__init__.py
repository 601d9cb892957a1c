"""Accuracy, speed and endurance. `make bench` runs them all."""
