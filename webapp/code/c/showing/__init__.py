"""A stopped machine, in the terms of a picture, a sentence or a formula."""
