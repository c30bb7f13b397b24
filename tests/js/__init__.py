"""What the JavaScript's unit tests are given in place of a page and a server."""
