"""Listening, letting phones in, and sending to a service elsewhere."""
