"""Boards to and from other tools: one module for each format."""
