"""The dialogs. Each is given values, and returns a typed result."""
