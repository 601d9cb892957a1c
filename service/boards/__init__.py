"""The user's own boards: what the commands and the pages both do with them."""
