"""What is shown of a run: excerpts, the tree, the cost, and where two runs diverge."""
