"""Scripts that rebuild the models. They are not installed, and nothing imports them."""
