"""Playing the recursion exhibits by hand."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, drag, expect_parameter, pick, press, sentence

PEGS = {"A": 1 / 6, "B": 1 / 2, "C": 5 / 6}


def peg(page, name):
    box = page.get_by_role("img").first.bounding_box()
    return box["x"] + PEGS[name] * box["width"], box["y"] + 0.68 * box["height"]


def test_hanoi_is_solved_by_a_drag_two_taps_and_a_key(visit):
    page = visit("/hanoi?disks=2")
    pick(page, "Take part", "Play by hand")
    expect(sentence(page)).to_contain_text("in 3 moves")
    drag(page, peg(page, "A"), peg(page, "B"))
    expect(sentence(page)).to_contain_text("in 2 moves")
    page.mouse.click(*peg(page, "A"))
    page.mouse.click(*peg(page, "C"))
    expect(sentence(page)).to_contain_text("in 1 move.")
    page.keyboard.press("2")
    expect_parameter(page, "choices", "AB,AC,BC")


def test_choosing_anew_after_stepping_back_drops_the_later_choices(visit):
    page = visit("/hanoi?disks=2&me=player&choices=AB,AC&step=end", **PHONE)
    for _ in range(4):
        press(page, "Back")
    expect_parameter(page, "step", "1")
    expect_parameter(page, "choices", "AB,AC")
    press(page, "Disk 1: A → C")
    expect_parameter(page, "choices", "AC")


def test_four_queens_are_placed_row_by_row(visit):
    page = visit("/queens?n=4&me=player&step=end&panels=output")
    for placed, column in enumerate("bdac", 1):
        press(page, f"Column {column}")
        # Until this turn has passed, another press would only change the choice.
        expect_parameter(page, "choices", ",".join("bdac"[:placed]))
        expect(page.get_by_role("button", name="Column", pressed=True)).to_have_count(0)
    expect(page.get_by_role("region", name="Output")).to_contain_text("bdac")
