"""The rules of rooms that still need the running server."""
