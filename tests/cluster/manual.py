"""docs/deployment.md as a source of configuration and commands, so that they are what is tested."""

import re

from tests.servers import ROOT


def blocks(heading, language):
    page = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    section = page.partition(f"# {heading}\n")[2].partition("\n##")[0]
    return re.findall(f"```{language}\n(.*?)```", section, re.DOTALL)


def filled(text, changes):
    """With this machine's ports and paths in place of the examples."""
    for example, actual in changes.items():
        assert example in text
        text = text.replace(example, str(actual))
    return text
