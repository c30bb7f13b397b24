"""From text to a syntax tree: the preprocessor, the headers, the parser and literals."""
