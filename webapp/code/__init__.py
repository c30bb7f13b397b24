"""Students' own Python and C: what the two languages share, and then a package for each."""
