"""Boards, tokens and rules as a PDF. `order` is light to import, and `booklet` does the work."""
