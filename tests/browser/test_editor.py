"""The editor keeps what is typed in it, and takes code in any of the languages."""

import json

from playwright.sync_api import expect

from tests.browser.pages import PHONE, expect_parameter, pick, press, sentence
from tests.browser.test_workbench import editor, expect_running, write
from webapp.engine.address import pack_program


def panel(page):
    return page.get_by_role("region", name="Editor")


def recent(page):
    pick(page, "File", "Recent programs…")
    return page.get_by_role("dialog", name="Recent programs")


def test_a_later_visit_reopens_the_last_program_and_no_tab_erases_another(visit):
    first = visit("/program?edit=1")
    write(first, "apples := 1")
    first.get_by_role("textbox", name="Name of the program").fill("Orchard")
    expect(first).to_have_title("Orchard · Truthify")

    second = first.context.new_page()
    second.goto("/program?edit=1")
    expect(panel(second)).to_contain_text("“Orchard”, from last time")
    for page, digit in ((first, "2"), (second, "3")):
        editor(page).press("ControlOrMeta+End")
        page.keyboard.type(digit)
        expect_running(page, f"/* title: Orchard */\napples := 1{digit}")
    write(second, "pears := 7 ; print pears")
    listed = recent(second)
    expect(listed.get_by_role("listitem")).to_have_count(3)
    listed.get_by_role("listitem").last.get_by_role("button").first.click()
    expect(editor(second)).to_contain_text("apples := 12")


def test_the_first_releases_drafts_are_taken_over(visit):
    page = visit("/program")
    for exhibit, text in (("program", "kept := 1"), ("pebbles", "do broken")):
        draft = json.dumps({"text": text, "over": "skip"})
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"truthify.draft.{exhibit}", draft]
        )
    press(page, "Edit")
    expect_running(page, "kept := 1")
    recent(page).get_by_role("button", name="do broken pebbles").click()
    expect(page).to_have_title("Sorting pebbles · Truthify")
    expect(editor(page)).to_have_text("do broken")


def test_text_with_a_mistake_is_shared_as_it_is_and_a_phone_shows_the_mistake(visit):
    page = visit("/pebbles?row=BRRB&edit=1")
    write(page, "r := 0 ;\ndo r ≠ N r := r+1 od")
    press(page, "Share")
    friend = visit(page.get_by_role("textbox", name="Link to this step").input_value(), **PHONE)
    expect(editor(friend)).to_contain_text("do r ≠ N r := r+1 od")
    expect(friend.get_by_text("Expected “→”")).to_be_in_viewport(ratio=1)
    expect_parameter(friend, "row", "BRRB")


def test_a_warning_is_shown_and_what_was_printed_is_on_screen_at_the_end(visit):
    text = "price := 12 // dozen\nprint price\nskip"
    page = visit(f"/program?edit=1&step=end&program={pack_program(text)}")
    expect(panel(page)).to_contain_text("Here // divides by dozen")
    expect(sentence(page)).to_contain_text("It last printed 2.")


def test_pasted_python_is_recognised_mended_called_and_saved(visit):
    page = visit("/program?edit=1")
    write(page, "def greet(n):\r\n\tprint(“hi”, n)")
    press(page, "Switch to Python")
    expect(panel(page).get_by_role("button", name="Line 2")).to_be_visible(timeout=60_000)
    press(page, "Make them plain")
    panel(page).get_by_role("button", name="greet(").click()
    page.keyboard.type("7")
    called = 'def greet(n):\n\tprint("hi", n)\n\n# call: greet(7)\n'
    expect_running(page, called)

    editor(page).press("ControlOrMeta+End")
    page.keyboard.type("if True:\npass")
    with page.expect_download() as download:
        pick(page, "File", "Save as a file")
    assert download.value.suggested_filename == "python.py"
    assert download.value.path().read_text(encoding="utf-8") == f"{called}if True:\n\tpass"


def test_a_file_opens_in_its_language_and_its_input_goes_into_the_link(visit):
    page = visit("/pebbles?edit=1")
    with page.expect_file_chooser() as chooser:
        pick(page, "File", "Open a file…")
    content = "\ufeffprint(2 * int(input('Number?')))\r\n".encode()
    chooser.value.set_files({"name": "twice.py", "mimeType": "text/plain", "buffer": content})
    expect_running(page, "print(2 * int(input('Number?')))\n")
    page.get_by_role("slider", name="Step").press("End")
    page.get_by_role("textbox", name="Number?").fill("21")
    press(page, "Enter")
    expect_parameter(page, "stdin", "21\n")


def test_a_program_on_a_picture_changes_language_is_shared_unfinished_and_is_reopened(visit):
    page, broken = visit("/hanoi?disks=2"), "void solve(int n) {\n  return n\n}"
    press(page, "Edit")
    expect(editor(page)).to_contain_text("def ")
    write(page, broken)
    press(page, "Switch to C")
    expect(panel(page).get_by_role("button", name="Line 2")).to_be_visible()
    expect_parameter(page, "lang", "c")
    press(page, "Share")
    friend = visit(page.get_by_role("textbox", name="Link to this step").input_value())
    expect(editor(friend)).to_contain_text("void solve")
    page.goto("/hanoi?lang=c")
    press(page, "Edit")
    expect(editor(page)).to_contain_text("void solve")
    pick(page, "File", "Start from the original")
    expect(editor(page)).to_contain_text("call:")
