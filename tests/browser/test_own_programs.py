"""A student's own program, in the player and in a class."""

from playwright.sync_api import expect

from tests.browser.pages import expect_parameter, press, sentence
from tests.code.programs import link_of

ADDING = "import sys\nfirst = input('First? ')\nprint(first, len(sys.stdin.read().split()))"


def test_what_a_waiting_program_is_given_goes_into_the_link(visit):
    page = visit(link_of(ADDING, step="end"))
    page.get_by_label("First?").fill("a & b")
    page.keyboard.press("Enter")
    expect_parameter(page, "stdin", "a & b\n")
    expect(sentence(page)).to_contain_text("first becomes 'a & b'")
    press(page, "End")
    press(page, "End the input")
    expect(page.locator("samp")).to_have_text("First? a & b 0")
    page.get_by_label("Input", exact=True).fill("c")
    page.keyboard.press("Enter")
    expect_parameter(page, "eof", None)


def test_a_contract_is_shown_at_the_return(visit):
    page = visit("/python?step=end")
    press(page, "Back")
    expect(sentence(page)).to_contain_text("largest returns 9")
    expect(page.get_by_text("result == max(a)", exact=True)).to_be_visible()


def test_edit_on_hanoi_starts_from_its_listing_and_the_pegs_check_the_change(visit):
    page = visit("/hanoi?disks=3&lang=c")
    press(page, "Edit")
    code = page.get_by_role("region", name="Editor").locator(".cm-content")
    expect(code).to_contain_text("hanoi(k-1, spare, dest, source);")
    code.press("ControlOrMeta+a")
    code.press("Backspace")
    page.keyboard.insert_text("""int main(void) { puts("A -> C"); }""")
    expect(page.get_by_text("step 0 of 4")).to_be_visible()
    press(page, "End")
    expect(sentence(page)).to_contain_text("The tower is not on C.")
    expect_parameter(page, "lang", "c")
