"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from tests.servers import ROOT
from webapp.engine.address import Address
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.language.checker import check

DOCS = ROOT / "docs"


def test_the_python_example_prints_what_it_says():
    failed, tried = doctest.testfile(str(DOCS / "reference.md"), False, encoding="utf-8")
    assert tried and not failed


def test_the_guides_exhibit_runs_and_its_flaw_is_caught(tmp_path):
    guide = (DOCS / "exhibits.md").read_text(encoding="utf-8")
    (tmp_path / "explanation.md").write_text("Sevens.")
    names = {"__file__": tmp_path / "__init__.py"}
    exec(re.search("```python\n(.*?)```", guide, re.DOTALL)[1], names)
    sound, flawed = (Address.read(names["EXHIBIT"], {"flaw": flaw}) for flaw in ("", "early"))
    assert Run(sound).last_frame().state["q"] == 30 // 7
    assert [finish(check(address)).verdict for address in (sound, flawed)] == ["holds", "fails"]


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda p: p.name)
def test_each_file_that_a_page_links_to_exists(page):
    targets = re.findall(r"\]\((?!/|https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
