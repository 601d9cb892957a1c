"""Finding tokens: HSV proposals, the verifier, counting and colours."""
