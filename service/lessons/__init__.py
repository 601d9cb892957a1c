"""A teacher's own words: reading a list, keeping it, finding it in pictures, and making boards of it."""
