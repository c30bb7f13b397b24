"""The reader of the present format, which takes notes and decks as teachers already have them.

`cleaning` takes out what Markdown does not show, `dialect` parses the rest, and `reader` makes
slides of the tokens. A change to how a stored text is read needs a new format: see `first`.
"""
