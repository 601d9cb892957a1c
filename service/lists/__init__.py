"""Level 3 from photos of the paper lists."""
