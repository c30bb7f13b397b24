"""From text to a syntax tree, with the inputs that it declares and the holes that it has."""
