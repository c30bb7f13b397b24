"""What a teacher takes away: recordings for a player in a file, and the trace as a table."""
