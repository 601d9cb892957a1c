"""Written words: their spelling, plurals and senses."""
