"""Having the models name the things in an own board, and what a person then does with their guesses."""
