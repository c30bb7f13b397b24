"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from tests.servers import ROOT
from webapp.checking import check
from webapp.engine import limits
from webapp.engine.address import Address
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.exhibits import limits as exhibit_limits
from webapp.teaching.lessons.preparing import prepare
from webapp.teaching.lessons.source import read_lesson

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


def test_the_example_lesson_has_each_kind_of_block_and_no_problem():
    guide = (DOCS / "lessons.md").read_text(encoding="utf-8")
    lesson = prepare(read_lesson(re.search("```markdown\n(.*?)```", guide, re.DOTALL)[1]))
    kinds = [type(block).__name__ for block in lesson.blocks()]
    assert kinds == ["Prose", "Player", "Note", "Asked", "Asked", "Challenge"]
    assert lesson.problems == []


def test_the_table_of_limits_has_every_limit_at_its_value():
    rows = re.findall(
        r"\| ([\d,]+) \| `(\w+)` \|", (DOCS / "limits.md").read_text(encoding="utf-8")
    )
    stated = {name: int(value.replace(",", "")) for value, name in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


def test_the_table_has_every_exhibits_limit_which_the_engines_module_still_gives():
    table = (DOCS / "limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| ([\d,]+) \| `exhibits\.limits\.(\w+)` \|", table)
    stated = {name: int(value.replace(",", "")) for value, name in rows}
    assert stated == {name: value for name, value in vars(exhibit_limits).items() if name.isupper()}
    assert stated == {name: getattr(limits, name) for name in stated}


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda p: p.name)
def test_each_file_that_a_page_links_to_exists(page):
    targets = re.findall(r"\]\((?!/|https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
