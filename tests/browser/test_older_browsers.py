"""Browsers that lack something: iOS 16's Safari, older ones, and those that block storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.lessons import store, text_field
from tests.browser.pages import PHONE, expect_step, pick, press
from tests.rooms import Lecture

AS_IOS_16 = """
delete String.prototype.toWellFormed;
delete window.OffscreenCanvas;
delete window.DecompressionStream;
for (const name of ["popover", "showPopover", "hidePopover"]) delete HTMLElement.prototype[name];
// Chromium would still honour the attributes.
const set = Element.prototype.setAttribute;
Element.prototype.setAttribute = function (name, value) {
  if (!/^(popover|closedby)/i.test(name)) set.call(this, name, value);
};
"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def opened(visit, script, link, **options):
    page = visit("about:blank", **options)
    page.add_init_script(script)
    page.goto(link)
    return page


def test_ios_16_steps_draws_and_has_menus_and_dialogs_that_close(visit):
    page = opened(visit, AS_IOS_16, "/chase?board=30x30", **PHONE)
    press(page, "Forward")
    page.wait_for_url("**step=*")
    hanoi = page.get_by_role("button", name="Tower of Hanoi")
    expect(hanoi).to_be_hidden()
    page.get_by_role("button", name="Hunter and prey").first.tap()
    expect(hanoi).to_be_visible()
    page.touchscreen.tap(385, 840)
    expect(hanoi).to_be_hidden()
    pick(page, "Hunter and prey", "Tower of Hanoi")
    expect_step(page, 0)

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    page.touchscreen.tap(3, 3)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_ios_16_opens_an_exported_file(visit, server, tmp_path):
    (file := tmp_path / "hanoi.html").write_bytes(server.get("/export/hanoi.html").content)
    page = opened(visit, AS_IOS_16, file.as_uri())
    press(page, "Forward")
    expect(page.get_by_role("status").first).to_contain_text("Move disk 1")


def test_only_a_browser_that_is_too_old_is_told_so(page):
    def unsupported(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace("selector(:has(", "selector(:no("))

    page.goto("/hanoi")
    expect(page.get_by_text("This browser is too old")).to_be_hidden()
    page.route("**/*.css", unsupported)
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_in_viewport()


def test_a_download_can_still_be_read_once_the_viewer_has_agreed_to_it(visit):
    spy = "window.revoked = []; URL.revokeObjectURL = (url) => revoked.push(url);"
    page = opened(visit, spy, "about:blank")
    page.clock.install()
    page.goto("/lessons/new")
    with page.expect_download() as download:
        pick(page, "File", "Download")
    page.clock.fast_forward(60_000)
    assert page.evaluate("revoked") == []
    page.clock.fast_forward(600_000)
    assert page.evaluate("revoked") == [download.value.url]


def test_with_storage_blocked_lessons_and_classes_work_through_a_reload(visit, server):
    page = opened(visit, NO_STORAGE, "/lessons/new")
    text_field(page).fill("# Mine")
    press(page, "Save")
    expect(page.get_by_role("dialog", name="Lesson saved")).to_be_visible()
    page.reload()
    text_field(page).fill("# Mine still")
    press(page, "Save")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()

    with Lecture(server) as lecture:
        page.goto(lecture.screen_link)
        expect_step(page, 0)
        page.reload()
        expect_step(page, 0)


@pytest.mark.parametrize("scripts", [False, True])
def test_a_file_that_runs_no_script_has_its_words_and_says_what_to_do(
    visit, server, tmp_path, scripts
):
    file = tmp_path / "lesson.html"
    file.write_bytes(server.get(f"/export/lessons/{store(server)['id']}.html").content)
    page = visit(file.as_uri(), java_script_enabled=scripts, **PHONE)
    for text in ("Move the tower.", "How many moves do three disks take?", "Seven"):
        expect(page.get_by_text(text)).to_be_visible()
    expect(page.get_by_text("open it in a browser")).to_be_visible(visible=not scripts)
    assert "Go slowly" not in page.content()


def test_a_downloaded_file_shows_stills_where_no_script_runs(visit, server, tmp_path):
    teacher = visit(f"/lessons/{store(server)['id']}")
    pick(teacher, "Teach", "Download as one file")
    with teacher.expect_download() as download:
        press(teacher, "Download the lesson")
    download.value.save_as(file := tmp_path / "lesson.html")
    page = visit(file.as_uri(), java_script_enabled=False, **PHONE)
    expect(page.get_by_role("img")).to_have_count(3)
    still = page.get_by_role("img", name="Move 2 disks").bounding_box()
    assert (still["width"], round(still["height"])) == (350, 197)
