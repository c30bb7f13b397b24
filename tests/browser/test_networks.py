"""Networks that fail: silently, again and again, or for a while."""

import re

from playwright.sync_api import expect

from tests.browser.classes import click_on, shows
from tests.browser.lessons import text_field
from tests.browser.pages import PHONE, expect_step, press
from tests.rooms import TYPED


class Wire:
    """Stands between a page and the server's websockets."""

    def __init__(self, page):
        self.down, self.open, self.silenced = False, [], []
        page.route_web_socket(re.compile("socket.io"), self.carry)
        page.route("**/socket.io/**", self.poll)

    def poll(self, route):
        return route.abort() if self.down else route.fallback()

    def carry(self, near):
        if self.down:
            near.close()
            return
        far = near.connect_to_server()
        near.on_message(lambda message: near in self.silenced or far.send(message))
        far.on_message(lambda message: near in self.silenced or near.send(message))
        self.open.append(near)

    def silence(self):
        self.silenced += self.open

    def cut(self):
        while self.open:
            self.open.pop().close()


def wired(visit, link, **options):
    visit.tolerated += ["ERR_FAILED", "status of 400"]
    page = visit("about:blank", **options)
    wire = Wire(page)
    page.goto(link)
    return page, wire


def send(phone, text):
    phone.get_by_role("button", name=text).click()
    phone.get_by_role("button", name="Send answer").click()
    shows(phone, "Sending answer")


def test_a_vote_on_a_silent_connection_gets_through_on_a_new_one(visit, lecture):
    lecture.teacher().do("ask", TYPED)
    phone, wire = wired(visit, f"/r/{lecture.code}", **PHONE)
    shows(phone, "Pick one")
    wire.silence()
    send(phone, "That")
    shows(phone, "Answer B is in")


def test_a_vote_that_missed_its_round_is_said_not_to_have_counted(visit, lecture):
    teacher = lecture.teacher()
    teacher.do("ask", TYPED)
    phone, wire = wired(visit, f"/r/{lecture.code}", **PHONE)
    shows(phone, "Pick one")
    wire.down = True
    wire.cut()
    send(phone, "That")
    teacher.do("withdraw")
    wire.down = False
    shows(phone, "Following the teacher")
    expect(phone.get_by_role("alert")).to_contain_text("Your answer was not counted")
    press(phone, "Dismiss")
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_websockets_that_keep_being_cut_give_way_to_polling(visit):
    page = visit("about:blank")

    def cut_once_open(near):
        far = near.connect_to_server()
        far.on_message(lambda message: near.close() if message[:2] == "40" else near.send(message))

    page.route_web_socket(re.compile("socket.io"), cut_once_open)
    page.goto("/hanoi?disks=20")
    press(page, "End")
    expect(page.get_by_role("status").first).to_contain_text("1,048,575")


def test_the_projector_takes_its_message_down_when_the_connection_is_back(visit, lecture):
    screen, wire = wired(visit, lecture.screen_link)
    expect_step(screen, 0)
    wire.down = True
    wire.cut()
    shows(screen, "Connection lost")
    click_on(screen)
    shows(screen, "There is no connection")
    wire.down = False
    expect(screen.get_by_text("connection")).to_have_count(0)


def test_the_lesson_editor_catches_up_when_the_server_is_back(visit):
    visit.tolerated.append("ERR_")
    page = visit("/lessons/new")
    press(page, "Save")
    press(page.get_by_role("dialog", name="Lesson saved"), "Close")
    page.context.set_offline(True)
    text_field(page).fill("# Written in a tunnel")
    press(page, "Save")
    expect(page.get_by_text("cannot be reached")).to_have_count(2)
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Written in a tunnel")).to_be_visible()
    expect(page.get_by_text("cannot be reached")).to_have_count(0)
    shows(page, "The connection is back. Try again.")
