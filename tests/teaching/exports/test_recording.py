import base64
import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.jobs import finish
from webapp.exhibits import EXHIBITS, open_run, read_link
from webapp.teaching.exports.lesson import merged
from webapp.teaching.exports.recording import Allowance, record, spelled
from webapp.teaching.exports.spans import Span, within_limit

spans = st.builds(
    lambda first, more: Span(first, first + more), st.integers(0, 60), st.integers(0, 9)
)


def recorded(run, spans):
    return gzip.decompress(base64.b64decode(finish(record(run, None, spans, Allowance())).data))


def frames_in(lines):
    frame = {"stack": []}
    for change in map(json.loads, lines.splitlines()[:-1]):
        del change["site"]
        stack = frame["stack"][: change.pop("kept")] + change["stack"]
        frame = frame | change | {"stack": stack}
        yield frame


@given(st.sampled_from(list(EXHIBITS)), st.lists(spans, min_size=1, max_size=3))
def test_a_recording_holds_exactly_the_frames_of_its_spans(name, spans):
    run = open_run(name)
    last = run.last_frame().step
    steps = sorted({min(step, last) for span in spans for step in range(span[0], span[1] + 1)})
    wanted = [json.loads(to_json(run.frame(step))) for step in steps]
    assert list(frames_in(recorded(run, merged(spans)))) == wanted


def test_a_deep_stack_is_not_written_again_for_each_step():
    run = open_run("hanoi", flaw="no-base-case")
    shallow, deep = (len(recorded(run, [Span(0, last)])) for last in (400, 800))
    assert deep < 2.2 * shallow


def test_a_file_holds_the_limit_and_no_more():
    run, most = open_run("hanoi", disks=64), limits.FRAMES_IN_EXPORT
    assert finish(within_limit(run, Span(5, most + 4))) == (5, most + 4)
    with pytest.raises(BadInput, match=f"{most:,} steps.*from 5 to {most + 4}"):
        finish(within_limit(run, Span(5, most + 5)))


def test_frames_that_are_too_large_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "EXPORT_BYTES", 10_000)
    with pytest.raises(BadInput, match="at most"):
        recorded(open_run("flag"), [Span(0, 40)])


@pytest.mark.parametrize(
    "text",
    [
        "/Hanoi?STEP=End",
        "/hanoi?at=Moves:1,000&disks=12&stride=CALLS&lang=C&panels=",
        "/chase?me=prey&step=3&show=best&panels=listing",
        "/permute?text=%C3%A9%26%3D%2B",
    ],
)
def test_a_link_means_the_same_when_it_is_spelled_for_a_file(text):
    one, other = read_link(text), read_link(spelled(read_link(text)))
    assert other.address.link == one.address.link
    assert vars(other) | {"address": None} == vars(one) | {"address": None}
