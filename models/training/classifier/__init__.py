"""Training the word classifier. models/classifier.md describes the method."""
