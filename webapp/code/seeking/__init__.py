"""Reaching any step of a traced run, from what its passes have found."""
