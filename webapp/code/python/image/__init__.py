"""What the image of CPython is built from."""
