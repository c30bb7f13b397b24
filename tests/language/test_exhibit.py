"""Declaring an exhibit from a program's text."""

from dataclasses import fields
from pathlib import Path

import pytest

from webapp.engine.address import Address
from webapp.engine.exhibit import Exhibit
from webapp.engine.run import Run
from webapp.language.exhibit import Edit, Fields, Variant, program_exhibit
from webapp.language.setting import Setting


def printed(text, flaw):
    words = {"name": "sum", "title": "Sum", "blurb": "", "explanation": Path()}
    exhibit = program_exhibit(text, Setting({}), [flaw], inputs=(), shuffle=dict, **words)
    runs = (Run(Address.read(exhibit, {"flaw": name})) for name in ("", flaw.name))
    return [run.last_frame().state["x"] for run in runs]


def test_a_variant_changes_its_named_part_and_not_an_earlier_one_that_reads_alike():
    assert printed("x := 2 ; x := x+⟦more: 2⟧", Variant("five", "", "", {"more": "5"})) == [4, 7]


def test_a_variant_of_a_part_that_the_program_lacks_is_an_error():
    with pytest.raises(AssertionError):
        printed("x := ⟦first: 2⟧", Variant("five", "", "", {"frist": "5"}))


def test_an_edit_changes_the_first_place_where_its_text_occurs():
    assert printed("x := 2 ; x := x×2", Edit("five", "", "", "2", "5")) == [4, 10]


def test_every_field_of_an_exhibit_can_be_given():
    assert set(Fields.__annotations__) == {field.name for field in fields(Exhibit)}
