"""Finding known pictures in a photo, and laying each on its reference."""
