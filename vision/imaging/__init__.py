"""Geometry and picture arithmetic that every stage shares."""
