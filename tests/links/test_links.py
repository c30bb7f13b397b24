"""Links live in slides for years, so the frames that they name are pinned in the tables here.

To pin more: `python -m tests.links.test_links TABLE LINK…`. Never change a row that is released.
"""

import json
import sys
from pathlib import Path

import pytest

from tests.runs import every_exhibit
from webapp.engine.frames import to_json
from webapp.engine.run import Run
from webapp.exhibits import read_link

HERE = Path(__file__).parent
ROWS = [
    json.loads(line)
    for table in sorted(HERE.glob("*.jsonl"))
    for line in table.read_text(encoding="utf-8").splitlines()
]


def row(text):
    link = read_link(text)
    frame = json.loads(to_json(Run(link.address).frame_at(link.goal, link.lang)))
    frame["state"].pop("$", None)  # It is for the scenes, and no part of a link's meaning.
    return {
        "link": text,
        **{
            field: frame[field] for field in ("step", "kind", "line", "state", "counters", "output")
        },
        "depth": len(frame["stack"]),
        "options": [option["id"] for option in (frame["choice"] or {}).get("options", [])],
        "end": frame["end"] and frame["end"]["reason"],
    }


@pytest.mark.parametrize("pinned", ROWS, ids=lambda pinned: pinned["link"][:80])
def test_a_link_names_the_frame_that_it_always_has(pinned):
    now = row(pinned["link"])
    for growing in ("state", "counters"):  # A release may add fields.
        now[growing] = {name: now[growing].get(name) for name in pinned[growing]}
    assert now == pinned


@every_exhibit
def test_the_tables_cover_its_defaults_its_flaws_and_each_kind_of_choice(exhibit):
    pinned = [read_link(pinned["link"]).address for pinned in ROWS]
    ours = [address for address in pinned if address.exhibit.name == exhibit.name]
    assert read_link(exhibit.name).address.link in {address.link for address in ours}
    assert {address.flaw for address in ours} >= {flaw.name for flaw in exhibit.flaws}
    roles = {who for role in exhibit.roles for who in role.split(",")}
    assert {who for address in ours if address.choices for who in address.me} >= roles


if __name__ == "__main__":
    with (HERE / f"{sys.argv[1]}.jsonl").open("a", encoding="utf-8") as table:
        table.writelines(json.dumps(row(link), ensure_ascii=False) + "\n" for link in sys.argv[2:])
