"""The HTTP API. Everything that the pages do goes through it."""
