"""Walking a run: the cursor, its tallies, and what makes a seek quick."""
