"""Word lists: reading them as people save them, and choosing a word."""
