"""What Textual does not have."""
