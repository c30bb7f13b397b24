"""Games on a phone, played by touch."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, expect_parameter, pick, press, sentence, touch_drag
from tests.browser.test_by_hand import peg
from tests.browser.test_games import FEEL, picture
from webapp.exhibits import EXHIBITS

CHASE = "/chase?board=5x5&hunter=2,4&prey=2,1&me=prey&step=end"
STILL = {**PHONE, "reduced_motion": "reduce"}


def middle(spots):
    return tuple((min(axis) + max(axis)) / 2 for axis in zip(*spots, strict=True))


def hen(page):
    """The lower of the pieces that can be picked up."""
    spots = picture(page).evaluate(FEEL, "grab")
    lowest = max(y for _, y in spots)
    return middle([(x, y) for x, y in spots if y > lowest - 48])


def test_one_undo_takes_back_a_move_and_its_reply(visit):
    page = visit(f"{CHASE}&choices=left,down", **STILL)
    press(page, "Undo")
    expect_parameter(page, "choices", "left")
    picture(page, "hen at 1,1.*Use the arrow keys")
    press(page, "Undo")
    expect_parameter(page, "choices", None)
    x, y = hen(page)
    touch_drag(page, (x, y), (x + 48, y))
    expect_parameter(page, "choices", "right")


def test_a_drag_in_mid_game_sets_up_no_new_game(visit):
    page = visit(f"{CHASE}&choices=left", **STILL)
    picture(page, "Use the arrow keys")
    x, y = hen(page)
    press(page, "Back")
    touch_drag(page, (x, y), (x + 96, y))
    expect(page.get_by_role("alert")).to_contain_text("not your turn at this step")
    expect_parameter(page, "choices", "left")
    expect_parameter(page, "prey", "2,1")


def test_an_illegal_move_in_the_chase_says_why_until_the_next_move(visit):
    page = visit(CHASE, **STILL)
    expect(page.get_by_text("Drag the hen, or tap a ring. Each number is")).to_be_in_viewport()
    picture(page, "Use the arrow keys")
    x, y = hen(page)
    touch_drag(page, (x, y), (x - 96, y))
    expect(page.get_by_role("alert")).to_contain_text("A move is one square")
    touch_drag(page, (x, y), (x - 170, y))
    expect(page.get_by_role("alert")).to_contain_text("The fence is in the way")
    touch_drag(page, (x, y), (x - 48, y))
    expect_parameter(page, "choices", "left")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_on_the_largest_board_the_hen_is_dropped_on_her_drawn_target(visit):
    page = visit("/chase?board=30x30&hunter=15,29&prey=15,10&me=prey&step=end", **STILL)
    picture(page, "Use the arrow keys")
    x, y = hen(page)
    touch_drag(page, (x, y), (x + 32, y))
    expect_parameter(page, "choices", "right")


def test_a_disk_stays_picked_up_after_a_tap_on_a_smaller_one(visit):
    page = visit("/hanoi?disks=3&me=player&choices=AB&step=end", **STILL)
    expect(page.get_by_text("Drag a disk")).to_be_in_viewport()
    page.touchscreen.tap(*peg(page, "A"))
    page.touchscreen.tap(*peg(page, "B"))
    expect(page.get_by_role("alert")).to_have_text("Disk 2 cannot go on peg B: disk 1 is smaller.")
    page.touchscreen.tap(*peg(page, "C"))
    expect_parameter(page, "choices", "AB,AC")


def test_every_exhibit_shows_its_whole_title_its_roles_and_its_flaws(visit):
    page = visit("/hanoi", **PHONE)
    for exhibit in EXHIBITS.values():
        page.locator("button.title").click()
        page.locator(".menu").get_by_role("button", name=exhibit.title, exact=True).click()
        shown = page.locator("button.title span")
        expect(shown).to_have_text(exhibit.title)
        assert shown.evaluate("(title) => title.scrollWidth <= title.clientWidth"), exhibit.title
        for name, offered in ("Take part", exhibit.roles), ("Break it", exhibit.flaws):
            if offered:
                expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


def test_a_side_of_a_comparison_takes_a_move(visit):
    page = visit("/compare?a=/hanoi%3Fdisks%3D2&b=/hanoi%3Fdisks%3D2")
    pick(page, "Take part", "Play by hand")
    press(page, "Disk 1: A → B")
    expect(sentence(page)).to_contain_text("in 2 moves")
    expect(page).to_have_url(re.compile("choices%3DAB"))


def test_an_exported_game_offers_no_move(visit, server, tmp_path):
    file = tmp_path / "game.html"
    file.write_bytes(server.get("/export/hanoi.html?disks=2&me=player&choices=AB").content)
    page = visit(file.as_uri())
    press(page, "Forward")
    expect(sentence(page)).to_have_text("The choice that was made here: Disk 1: A → B.")
    press(page, "End")
    expect(sentence(page)).to_contain_text("This file replays the run so far")
