"""The game as pure values: no I/O, clock, randomness or third-party code."""
