import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.servers import PATIENCE
from webapp.engine import limits


@contextmanager
def opened(server, compression="deflate"):
    url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    with connect(url, compression=compression, proxy=None, max_queue=None) as line:
        line.recv(PATIENCE)
        line.send("40")
        line.recv(PATIENCE)
        yield line


def test_clients_with_and_without_compression_get_the_same_frames(server):
    replies = []
    for compression in ("deflate", None, "deflate"):
        with opened(server, compression) as line:
            assert bool(line.protocol.extensions) == bool(compression)
            line.send('42["seek",{"link":"/hanoi?disks=2","count":99}]')
            replies.append(json.loads(line.recv(PATIENCE)[2:])[1]["frames"])
    assert replies[0] == replies[1] == replies[2] != []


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
