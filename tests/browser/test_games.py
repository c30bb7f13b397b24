"""Playing the chase, the farm, the bag and the chameleons."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, drag, expect_parameter, pick, press, sentence

# Finds what can be handled as a person does: by where the pointer changes its look.
FEEL = """(canvas, cursor) => {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const spots = [];
  for (let y = 0; y < height; y += 12) {
    for (let x = 0; x < width; x += 12) {
      const at = { clientX: left + x, clientY: top + y };
      canvas.dispatchEvent(
        new PointerEvent("pointermove", { ...at, isPrimary: true, pointerType: "mouse" }),
      );
      if (canvas.style.cursor === cursor) spots.push([left + x, top + y]);
    }
  }
  return spots;
}"""
INSET = 16


def picture(page, words="."):
    canvas = page.get_by_role("img", name=re.compile("field of|bag that|chameleons"))
    expect(canvas).to_have_accessible_name(re.compile(words))
    return canvas


def spot(page, cursor, dx, dy):
    """A point inside the thing to handle that lies furthest in a direction."""
    spots = picture(page).evaluate(FEEL, cursor)
    furthest = max(x * dx + y * dy for x, y in spots)
    edge = [(x, y) for x, y in spots if x * dx + y * dy == furthest]
    x, y = edge[len(edge) // 2]
    return x - dx * INSET, y - dy * INSET


def play(page, *moves):
    """Press each key once its turn has come, and wait until the link has its choice."""
    made = []
    for key, choice in moves:
        expect(sentence(page)).to_contain_text("Your move")
        expect(page.get_by_role("button", name="Forward")).to_be_disabled()
        page.keyboard.press(key)
        made.append(choice)
        expect_parameter(page, "choices", ",".join(made))


def arrows(*ways):
    return [(f"Arrow{way.capitalize()}", way) for way in ways]


def test_the_hen_is_played_to_her_capture_with_the_arrow_keys(visit):
    page = visit("/chase?board=4x4&hunter=3,3&prey=2,1", reduced_motion="reduce")
    pick(page, "Take part", "Hen")
    picture(page, r"left \(caught in 4\)")
    play(page, *arrows("left", "left", "down", "up"))
    expect(sentence(page)).to_contain_text("Caught in 5 moves, just as under best play")
    picture(page, "The farmer has the hen")


def test_a_step_into_the_fence_does_nothing(visit):
    page = visit("/chase?board=4x4&hunter=2,3&prey=0,0&me=prey&step=end")
    picture(page, "Use the arrow keys")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowUp")
    expect_parameter(page, "choices", "up")


def test_the_hen_moves_by_a_tap_and_an_earlier_move_can_be_made_differently(visit):
    page = visit("/chase?board=5x5&hunter=2,4&prey=2,1&me=prey&step=end", **PHONE)
    picture(page, "Use the arrow keys")
    page.touchscreen.tap(*spot(page, "pointer", -1, 0))
    picture(page, "hen at 1,1.*Use the arrow keys")
    press(page, "Start")
    press(page, "Forward")
    press(page, "Forward")
    picture(page, "hen at 2,1.*Use the arrow keys")
    page.touchscreen.tap(*spot(page, "pointer", 1, 0))
    expect_parameter(page, "choices", "right")


def test_dragging_the_farmer_one_square_makes_the_precondition_false(visit):
    page = visit("/chase?board=5x5&hunter=2,4&prey=2,1")
    picture(page, "farmer is at 2,4")
    (x, top), (_, bottom) = spot(page, "grab", 0, -1), spot(page, "grab", 0, 1)
    drag(page, (x, top), (x - (bottom - top) / 3.5, top))
    expect(page.get_by_label("Farmer", exact=True)).to_have_value("1,4")
    expect(sentence(page)).to_contain_text("They start on the same shade")


def test_best_play_is_shown_on_request_and_kept_in_the_link(visit):
    page = visit("/chase")
    press(page, "Show best play")
    expect_parameter(page, "show", "best")
    picture(page, "Corner B is at 0,0")


def test_the_farmer_and_his_wife_are_moved_in_turn_and_the_birds_reply(visit):
    page = visit("/farm?me=hunter&step=end")
    picture(page, "Use the arrow keys")
    play(page, *arrows("right", "left"))
    picture(page, "farmer is at 3,3. The wife is at 4,3. The rooster is at 0,4. The hen is at 7,4")


def test_the_bag_is_played_down_to_one_object(visit):
    page = visit("/bag?counts=1,1,2&me=player&step=end")
    play(page, ("2", "RW"), ("1", "BW"), ("1", "RB"))
    expect(sentence(page)).to_contain_text("One object is left, and it had to be white")


def test_a_meeting_is_picked_on_its_card_and_a_count_is_changed_on_the_picture(visit):
    page = visit("/chameleons?counts=2,1,1&me=player&step=end")
    picture(page, "Press 1")
    page.mouse.click(*spot(page, "pointer", 0, 1))
    expect(sentence(page)).to_contain_text("All are red after 1 meeting, the fewest possible")
    press(page, "Start")
    picture(page, "2 red")
    page.mouse.click(*spot(page, "pointer", -1, 0))
    expect(page.get_by_label("Red, blue, white")).to_have_value("2,0,1")


@pytest.mark.parametrize(
    ("name", "flaw", "words"),
    [
        ("chase", "Always go sideways first", "She is off his diagonal"),
        ("bag", "Add to the largest kind", "There are not two kinds left"),
    ],
)
def test_a_flaws_first_failure_is_reached_and_named(visit, name, flaw, words):
    page = visit(f"/{name}")
    pick(page, "Break it", flaw)
    pick(page, "Broken", "Go to the first failure")
    expect(sentence(page)).to_contain_text(words)
