"""The panels that open over the board, one to a file, each imported when first opened."""
