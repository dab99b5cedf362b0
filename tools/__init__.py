"""Scripts that make the files in assets/ and the pictures in docs/."""
