"""A real browser, through the manual's nginx: TLS, a path prefix, and networks in the way."""

import re
import socket
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import requests
import segno
from playwright.sync_api import expect

from tests.browser.lessons import SOURCE, TYPED, answer, link_labelled, start_homework, text_field
from tests.browser.pages import PHONE, Visitors, expect_step, pick, press, sentence
from tests.cluster.manual import blocks, filled
from tests.cluster.nginx import Nginx
from tests.cluster.services import until
from tests.rooms import TYPED as QUESTION
from tests.rooms import Lecture
from tests.servers import PATIENCE, Server
from webapp.engine import limits

REFUSES = "if ($http_upgrade) { return 403; }"
SWALLOWS = """
    if ($http_upgrade) { rewrite ^ /truthify/void last; }
    location = /truthify/void { proxy_pass http://127.0.0.1:PORT; }
"""


@contextmanager
def visiting(browser, nginx, tolerated=()):
    """`visit(link)` takes a path below the prefix, or a whole link."""

    def visit(link, **options):
        url = nginx.url + link if link.startswith("/") else link
        return visitors(url, ignore_https_errors=True, **options)

    with Visitors(browser, nginx.url) as visitors:
        visitors.tolerated += tolerated
        yield visit
    assert outside(path for *_, path in nginx.requests()) == []


def outside(paths):
    return [path for path in paths if not re.match("/truthify(/|$)", path)]


def expect_links_inside(page):
    targets = page.locator("a[href], form[action]").evaluate_all(
        "all => all.map((each) => each.href ?? each.action)"
    )
    own = [urlsplit(target).path for target in targets if target.startswith("https://127.")]
    assert own and outside(own) == []


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text("utf-8-sig")


def send_vote(phone, text):
    phone.get_by_role("button", name=text).click()
    phone.get_by_role("button", name="Send answer").click()


def expect_vote_in(phone):
    expect(phone.get_by_text(re.compile("Answer . is in"))).to_be_visible()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The set-up with one process."""
    [unit] = blocks("One process: what to send to IT", "ini")
    folder = tmp_path_factory.mktemp("site")
    ours = {"--port 8000": "", "/var/lib/truthify": folder}
    flags = filled(re.search("truthify serve (.*)", unit)[1], ours).split()
    with Server(folder, *flags) as server, Nginx([server]) as nginx:
        yield nginx
    assert "Traceback" not in server.log()


@pytest.fixture
def visit(browser, site):
    with visiting(browser, site) as opener:
        yield opener


def test_runs_are_played_shared_exported_and_compared_under_the_prefix(site, visit):
    page = visit(site.url)
    expect_links_inside(page)
    page.get_by_text("Compare two runs").click()
    page.get_by_role("link", name="test at the end, or as you go").click()
    expect_step(page, 0)
    page.keyboard.press("End")
    expect(page.get_by_role("group", name="Calls")).to_contain_text("325 of 325")
    expect_links_inside(page)

    page.goto(f"{site.url}/hanoi?disks=3")
    press(page, "End")
    page.wait_for_url(re.compile(r"/truthify/hanoi\?.*step="))
    expect_links_inside(page)
    press(page, "Share")
    expect(page.get_by_label("Link to this step")).to_have_value(page.url)
    code = segno.make_qr(page.url).svg_data_uri(light="#fff", omitsize=True)
    expect(page.get_by_alt_text("QR code")).to_have_attribute("src", code)
    page.reload()
    press(page, "Export")
    assert "Tower of Hanoi" in downloaded(page, "Download HTML")


def test_a_class_is_started_joined_and_asked_under_the_prefix(site, visit):
    screen = visit("/hanoi?disks=4&at=moves:1")
    press(screen, "Start a class")
    press(screen, "Start on the projector")
    invitation = screen.get_by_role("complementary", name="How to join")
    expect(invitation).to_contain_text(site.url.removeprefix("https://"))
    phone = visit("/", **PHONE)
    phone.get_by_label("Class code").fill(invitation.get_by_role("strong").inner_text())
    press(phone, "Join")
    expect(sentence(phone)).to_contain_text("Move disk 1 from A to B")
    expect_links_inside(phone)
    screen.keyboard.press("a")
    send_vote(phone, "Disk 2: A → C")
    expect(screen.get_by_text("1 of 1 answered")).to_be_visible()
    phone.goto(f"{phone.url}/recap")
    expect_links_inside(phone)
    until(lambda: any(status == "101" for status, *_ in site.requests()))  # a websocket


def test_a_lesson_is_written_read_and_done_as_homework_under_the_prefix(visit):
    teacher = visit("/lessons/new")
    text_field(teacher).fill(f"{SOURCE}\nSee [the queens](/queens?n=4).\n")
    press(teacher, "Save")
    teacher.goto(link_labelled(teacher, "Link to share"))
    press(teacher.get_by_role("figure").first, "Forward")
    expect(teacher.get_by_role("figure").first).to_contain_text("Move disk 1 from A to B")
    answer(teacher, TYPED, "Seven")
    answer(teacher, "Which disk moves next", "Disk 3: A → C")
    expect(teacher.get_by_role("link", name="the queens")).to_be_visible()
    expect_links_inside(teacher)
    pick(teacher, "Teach", "Give as homework")
    press(teacher, "Make the link")

    student = visit(link_labelled(teacher, "Link for students"))
    start_homework(student, "Zoë")
    expect(answer(student, TYPED, "Eight")).to_contain_text("One too many.")
    teacher.get_by_role("link", name="Open the results").click()
    press(teacher, "By question")
    expect(teacher.get_by_role("list", name="Wrong answers")).to_contain_text("Eight")
    expect_links_inside(teacher)
    assert "Zoë" in downloaded(teacher, "Download CSV")


def test_it_is_truthify_and_not_nginx_that_says_what_is_too_long(site):
    options = {"verify": site.folder / "fullchain.pem", "timeout": PATIENCE}
    link = requests.get(f"{site.url}/hanoi?x={'x' * 2 * limits.LINK_BYTES}", **options)
    assert "A link may have at most" in link.text
    lesson = requests.post(f"{site.url}/api/lessons", b"x" * 2 * limits.LESSON_BYTES, **options)
    assert "A lesson may have at most" in lesson.json()["error"]["message"]


@pytest.mark.parametrize("network", [REFUSES, SWALLOWS], ids=["refused", "swallowed"])
def test_without_websockets_a_phone_polls_one_server_of_two(browser, start, network):
    servers = [start(), start()]
    with (
        socket.create_server(("127.0.0.1", 0)) as void,
        Nginx(servers, network.replace("PORT", str(void.getsockname()[1]))) as nginx,
        Lecture(servers[0]) as lecture,
        visiting(browser, nginx, ["WebSocket"]) as visit,
    ):
        teacher, phone = lecture.teacher(), visit(f"/r/{lecture.code}", **PHONE)
        teacher.do("lead", {"link": "/hanoi?disks=3&step=9"})
        expect_step(phone, 9)
        teacher.do("ask", QUESTION)
        send_vote(phone, "That")
        expect_vote_in(phone)
        polls = [(status, to) for status, to, path in nginx.requests() if "=polling" in path]
        assert len({to for status, to in polls if status == "200"}) == 1


def test_a_phone_says_that_the_database_is_away_and_its_vote_gets_in_through_any_server(
    browser, start, postgres
):
    first, second = start(), start()
    second.kill()
    with (
        Nginx([first, second]) as nginx,
        Lecture(first) as lecture,
        visiting(browser, nginx, ["WebSocket", "status of 50[23]"]) as visit,
    ):
        lecture.teacher().do("ask", QUESTION)
        phone = visit(f"/r/{lecture.code}", **PHONE)
        screen = visit(lecture.screen_link)
        expect(screen.get_by_text("0 of 1 answered")).to_be_visible()
        with postgres.stopped():
            for page in (phone, screen):
                expect(page.get_by_role("alert")).to_contain_text("cannot reach its database")
            send_vote(phone, "That")
            expect(phone.get_by_text("Sending answer")).to_be_visible()
            player = visit("/hanoi?disks=4")
            press(player, "End")
            expect_step(player, 61)
            press(player, "Start a class")
            press(player, "Start on the projector")
            expect(player.get_by_role("alert")).to_contain_text("cannot reach its database")
            second.start()
        first.kill()
        expect_vote_in(phone)
        expect(screen.get_by_text("1 of 1 answered")).to_be_visible()
        expect(phone.get_by_role("alert")).to_have_count(0)
