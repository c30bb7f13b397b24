import json
import re
import sys
from html import unescape

import segno

from tests.rooms import TYPED, Lecture
from tests.servers import Server

# The command as it would be on a network, though it listens on loopback alone.
ON_A_NETWORK = """
from gevent import monkey; monkey.patch_all()
from webapp.web.routes import links
links.EVERY_INTERFACE, links.lan_address = ("127.0.0.1",), lambda: "10.1.2.3"
from webapp.cli import main; main()
"""


def invitation(lecture):
    page = lecture.server.get(f"/r/{lecture.code}/screen").text
    return json.loads(re.search('id="boot">(.*?)</script>', page)[1])["invitation"]


def test_lan_prints_and_encodes_an_address_that_phones_can_reach(tmp_path, lecture):
    assert invitation(lecture)["reach"] == "local"
    with Server(tmp_path, "--lan", command=[sys.executable, "-c", ON_A_NETWORK]) as server:
        site = f"http://10.1.2.3:{server.port}"
        assert site in server.process.stdout.readline()
        found = invitation(room := Lecture(server))
    assert (found["url"], found["reach"]) == (f"{site}/r/{room.code}", "private")
    assert found["qr"] == segno.make_qr(found["url"]).svg_data_uri(light="#fff", omitsize=True)


def test_no_view_of_a_room_can_be_framed_or_holds_the_key(server, lecture):
    for view in ("", "/screen", "/teach", "/recap"):
        reply = server.get(f"/r/{lecture.code.lower()}{view}")
        assert reply.ok and lecture.key not in reply.text
        assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]


def test_a_wrong_code_is_kept_in_the_form_as_text(server):
    reply = server.get("/join", params={"code": '"><b>'})
    assert reply.status_code == 400
    assert 'value="&#34;&gt;&lt;b&gt;"' in reply.text and "three letters" in reply.text


def test_after_class_the_link_lists_what_was_shown_and_only_revealed_answers(server, lecture):
    teacher = lecture.teacher()
    teacher.do("ask", TYPED | {"text": "<i>Shown</i>", "reasons": {"b": "Told."}})
    teacher.do("reveal")
    teacher.do("lead", {"link": "/queens?n=5&step=7"})
    teacher.do("ask", TYPED | {"reasons": {"b": "Withheld."}})
    assert "Shown" not in server.get(f"/r/{lecture.code}").text
    teacher.do("end")
    page = server.get(f"/r/{lecture.code}").text
    assert "&lt;i&gt;Shown" in page and "Told." in page and "Withheld." not in page
    links = [unescape(link) for link in re.findall('<a href="(.*?)"', page)]
    assert {"/hanoi?disks=3", "/queens?n=5&step=7"} <= set(links)
    assert all(server.get(link).ok for link in links)
