"""Running compiled code, one instruction at a time."""
