"""A screen for each tab, and one file for each dialog."""
