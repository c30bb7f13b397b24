"""Rooms, questions, lessons and results: what a teacher does with the exhibits."""
