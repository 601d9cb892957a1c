"""From claims to verdicts, each with its reason."""
