"""Truthify: watch an algorithm run, and see why it is right."""
