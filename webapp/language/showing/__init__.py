"""A program for its reader: typeset, narrated and pictured."""
