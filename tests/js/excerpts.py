"""Prints the excerpt of each link on the command line, as the server would send it."""

import sys

from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.engine.views.excerpt import excerpt
from webapp.exhibits import read_link

if __name__ == "__main__":
    links = [read_link(text) for text in sys.argv[1:]]
    excerpts = [finish(excerpt(Run(link.address), link)) for link in links]
    sys.stdout.buffer.write(to_json(excerpts))
