"""Games on the event log: the engine, then the finding games and lotto."""
