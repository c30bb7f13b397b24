"""What was typed runs, whatever is pressed next and however slow the replies are."""

import pytest
from playwright.sync_api import expect

from tests.bench._delay import delayed
from tests.browser.pages import PHONE, expect_parameter, expect_step, pick, press
from webapp.engine.address import pack_program


@pytest.fixture
def slow(server):
    """The server's address, with replies that take 120 ms."""
    with delayed(server.port, 0.12) as url:
        yield url


def field(page, label):
    return page.get_by_label(label, exact=True)


def test_every_transport_button_acts_on_the_run_that_was_typed(visit, slow):
    page = visit(f"{slow}/hanoi?disks=2&step=3", reduced_motion="reduce")
    steps = {"Start": 0, "End": 61, "Back": 0, "Forward": 15, "Over": 252}
    for disks, (button, step) in zip((3, 4, 5, 7, 6), steps.items(), strict=True):
        field(page, "Disks").fill(str(disks))
        page.get_by_role("button", name=button, exact=True).click(force=True)
        expect_parameter(page, "disks", str(disks))
        expect_step(page, step)
    field(page, "Disks").fill("8")
    press(page, "Play")
    expect_parameter(page, "disks", "8")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_a_tap_that_leaves_the_focus_in_the_field_plays_what_was_typed(visit):
    page = visit("/hanoi", **PHONE)
    press(page, "Inputs")
    field(page, "Disks").fill("6")
    # As in Safari, where a button takes no focus, and so the field reports no change.
    page.get_by_role("button", name="Play").dispatch_event("click")
    expect_parameter(page, "disks", "6")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_two_fields_a_stride_and_a_role_in_quick_succession_are_all_kept(visit, slow):
    page = visit(f"{slow}/chase")
    field(page, "Board").fill("5x5")
    field(page, "Hen").fill("1,1")
    page.get_by_role("group", name="Stride").get_by_role("button", pressed=False).first.click()
    pick(page, "Take part", "Hen")
    expect_parameter(page, "me", "prey")
    expect_parameter(page, "board", "5x5")
    expect_parameter(page, "prey", "1,1")
    assert "stride=" in page.url


def test_a_comparison_steps_the_runs_that_were_typed(visit, slow):
    page = visit(f"{slow}/compare?a=/hanoi&b=/hanoi")
    page.get_by_label("Left link").fill("/hanoi?disks=2")
    page.get_by_role("group", name="Right run").get_by_label("Disks", exact=True).fill("3")
    press(page, "End")
    expect(page.get_by_role("region", name="Disks = 2")).to_contain_text("finished")
    expect(page.get_by_role("region", name="Disks = 3")).to_contain_text("finished")


def test_a_chosen_number_is_read_as_people_write_it(visit):
    page = visit("/search?f=x-3000&M=0&N=5000&me=k&step=end")
    number = page.get_by_label("A number from")
    number.fill("2,5")
    number.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 4,999, not “2,5”")
    number.fill("2,500")
    number.press("Enter")
    expect_parameter(page, "choices", "2500")
    page.get_by_label("A number from 2,501").fill("4 000")
    press(page, "Play")
    expect_parameter(page, "choices", "2500,4000")


def test_a_line_typed_for_a_waiting_program_is_read_when_play_is_pressed(visit):
    program = '#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n}\n'
    page = visit(f"/c?program={pack_program(program)}&step=end")
    page.get_by_label("Next line").fill("42")
    press(page, "Play")
    expect_parameter(page, "stdin", "42\n")


def test_a_refusal_calls_the_field_by_its_label_and_nothing_plays(visit):
    page = visit("/chase")
    field(page, "Hen").fill("9,9")
    press(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("Hen must be on the board")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect_step(page, 0)
