"""How a registered board looks: its light, its border, and what is wrong with the photo."""
