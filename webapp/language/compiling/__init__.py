"""From a syntax tree to code."""
