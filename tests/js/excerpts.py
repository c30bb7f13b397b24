"""Prints the excerpt of each link on the command line, as the server would send it."""

import sys

from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.engine.views.excerpt import excerpt
from webapp.exhibits import read_link


def excerpts_of(texts, count=1):
    links = map(read_link, texts)
    return to_json([finish(excerpt(Run(link.address), link, count)) for link in links])


if __name__ == "__main__":
    sys.stdout.buffer.write(excerpts_of(sys.argv[1:]))
