"""The exhibits that are programs: playing the adversary, and editing inputs on the picture."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import drag, expect_parameter, expect_step, pick, press, sentence
from webapp.engine.address import pack_program
from webapp.exhibits import open_run


def picture(page):
    return page.get_by_role("img").first


def spot(page, across, down):
    """A point of the picture, by shares of its size, once its scene is there."""
    expect(picture(page)).not_to_have_accessible_name("The picture")
    box = picture(page).bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def test_k_is_chosen_on_the_plot_or_typed(visit):
    page = visit("/search?f=-2,1,-1,-3,2", reduced_motion="reduce")
    page.get_by_label("Speed").select_option("1000")
    pick(page, "Take part", "Choose k")
    expect(sentence(page)).to_contain_text("Any k strictly between 0 and 4")
    expect(page.get_by_label("k", exact=True)).to_have_value("any")
    page.mouse.click(*spot(page, 0.52, 0.3))
    expect(sentence(page)).to_contain_text("Any k strictly between 2 and 4")
    expect(page.get_by_role("region", name="Invariant")).to_contain_text("true at every check")
    page.get_by_label("A number from 3 to 3").fill("3")
    press(page, "Choose")
    expect(sentence(page)).to_contain_text("we have the postcondition")
    expect_parameter(page, "choices", "2,3")


def test_the_viewer_picks_among_the_true_guards(visit):
    page = visit("/pebbles?row=RRB&me=guard&step=end", has_touch=True)
    page.get_by_label("Speed").select_option("1000")
    page.get_by_role("group", name="Your choice").get_by_role("button", name="blue").tap()
    expect(sentence(page)).to_contain_text("we have the postcondition")
    expect_parameter(page, "choices", "2")


def test_a_row_is_edited_by_typing_and_by_tapping_a_pebble(visit):
    page = visit("/flag")
    row = page.get_by_label("Pebbles", exact=True)
    row.fill("red, green")
    row.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Pebble 2 is “green”")
    expect(row).to_have_value("red, green")
    row.fill("blue; white; red")
    row.press("Enter")
    expect(picture(page)).to_have_accessible_name(
        "From bucket 0, the pebbles are blue, white, red."
    )
    page.mouse.click(*spot(page, 0.5, 0.7))
    expect(row).to_have_value("BBR")


def test_a_point_of_f_is_dragged_across_the_axis(visit):
    page = visit("/search?f=-4,4,4")
    drag(page, spot(page, 0.522, 0.16), spot(page, 0.522, 0.62))
    page.wait_for_url(lambda url: "f=-4,4,4" not in url.replace("%2C", ","))
    first, dragged, last = map(int, parse_qs(urlsplit(page.url).query)["f"][0].split(","))
    assert (first, last) == (-4, 4) and dragged < 0


def test_the_frog_is_dragged_to_a_new_start(visit):
    page = visit("/ninety-one")
    drag(page, spot(page, 0.48, 0.4), spot(page, 0.5 + 10 / 48, 0.4))
    expect_parameter(page, "n", "111")


ODD_PROGRAMS = {
    "pebbles": [
        "skip",
        "r, b := −3, 10^30 { Invariant: (∀i : r ≤ i < 0 : true) ∧ red.b } do blue.b → skip od",
        "r, b := true, [1] ; row[0] := 7 ; swap(0, 1) ; row := row ++ [0] ; row := []",
    ],
    "search": [
        "skip",
        "i, j, k := 10^400, −5, 99 { Invariant: f(i) ≤ 0 Measure of progress: i } "
        "do j < −3 → j := j+1 od ; choose k such that −9 < k < 99",
    ],
    "ninety-one": ["do n ≠ 0 → n := 0 od ; n := 10^900 ; n := −n"],
}


@pytest.mark.parametrize("name", ODD_PROGRAMS)
def test_a_scene_draws_every_step_of_a_program_that_misuses_its_variables(page, name):
    page.emulate_media(reduced_motion="reduce")
    for text in ODD_PROGRAMS[name]:
        run = open_run(name, program=pack_program(text))
        page.goto(run.address.link_to(stride="step"))
        expect(picture(page)).not_to_have_accessible_name("The picture")
        for step in range(1, run.last_frame().step + 1):
            page.keyboard.press("PageDown")
            expect_step(page, step)
