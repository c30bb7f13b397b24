import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.servers import PATIENCE, Client, opened
from webapp.engine import limits


def test_clients_with_and_without_compression_get_the_same_frames(server):
    replies = []
    for compression in ("deflate", None, "deflate"):
        with opened(server, compression) as line:
            assert bool(line.protocol.extensions) == bool(compression)
            line.send('42["seek",{"link":"/hanoi?disks=2","count":99}]')
            replies.append(json.loads(line.recv(PATIENCE)[2:])[1]["frames"])
    assert replies[0] == replies[1] == replies[2] != []


@pytest.mark.parametrize(
    ("browser", "compressed"),
    [
        ("(iPhone) AppleWebKit/605.1.15 Version/16.6 Mobile/15E148 Safari/604.1", False),
        ("(iPhone) AppleWebKit/605.1.15 CriOS/120.0 Mobile/15E148 Safari/604.1", False),
        ("(Linux; Android 10) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36", True),
        ("(X11; Linux x86_64; rv:121.0) Gecko/20100101 Firefox/121.0", True),
    ],
)
def test_only_apples_browsers_go_without_compression(server, browser, compressed):
    with opened(server, user_agent_header=f"Mozilla/5.0 {browser}") as line:
        assert bool(line.protocol.extensions) == compressed


def test_a_message_past_the_limit_ends_that_connection_alone(server, client):
    with opened(server) as line, pytest.raises(ConnectionClosed):
        line.send("4" * (limits.MESSAGE_BYTES + 1))
        line.recv(PATIENCE)
    assert client.send("cancel") == {}


def test_a_client_that_sends_without_waiting_gets_every_reply_in_order(server):
    with opened(server, None) as line:
        for id in range(500):
            line.send(f'42{id}["cancel",{{}}]')
        assert [line.recv(PATIENCE) for _ in range(500)] == [f"43{id}[{{}}]" for id in range(500)]


def test_a_client_that_asks_for_much_and_reads_nothing_is_dropped(server):
    """By polling, where nothing but the server's own queue holds what is unread."""
    path = "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(server.get(path).text[1:])["sid"]
    server.post(path, data="40")
    link = "/hanoi?flaw=no-base-case&step=900"
    with Client(server.url) as witness:
        for lane in range(limits.LANES):
            seek = json.dumps(["seek", {"link": link, "count": 100, "lane": lane}])
            server.post(path, data=f"42{seek}")
        for _ in range(limits.MESSAGES_UNREAD * 10):
            if not server.post(path, data='42["cancel-check"]').ok:
                break
            witness.seek("/hanoi", count=50)
        assert server.get(path).status_code == 400
