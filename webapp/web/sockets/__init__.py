"""The socket: its messages by feature, and how they are read, answered and pushed."""
