"""Who a request is from, the link that it names, and the address at which others can open one."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import Literal
from urllib.parse import quote, unquote, urlsplit

import segno
from flask import request

from webapp.engine import limits
from webapp.teaching.access import Action, Visitor
from webapp.teaching.courses.people import Member, Role
from webapp.web.services import services

EVERY_INTERFACE = ("0.0.0.0", "::")
READER = "truthify-reader"  # the cookie with a key to withheld lessons

Reach = Literal["local", "private", "public"]


def visitor() -> Visitor:
    """Its key is the secret in `Authorization: Bearer …`, percent-encoded as a header is ASCII."""
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    key = unquote(secret.strip()) if scheme.lower() == "bearer" else ""
    return Visitor(request.remote_addr or "", key, unquote(request.cookies.get(READER, "")))


def require(action: Action, subject: str = "") -> None:
    services().access.require(visitor(), action, subject)


def member(course: str, *roles: Role) -> Member:
    return services().access.member(visitor(), course, *roles)


def requested_link(exhibit: str) -> str:
    query = quote(request.query_string, safe="%&=+,:;/?@!$'()*[]^|")
    return f"/{quote(exhibit)}?{query}".removesuffix("?")


def lan_address() -> str | None:
    """This computer's address on its network, as its routing table has it."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # Reserved for examples. Connecting sends nothing.
        return str(probe.getsockname()[0])
    return None


def site_url() -> str:
    """Where other people can best reach this server, without a final slash."""
    configured, here = services().settings, request.url_root.rstrip("/")
    if configured.public_url:
        return configured.public_url.rstrip("/")
    if reach(here) == "local" and configured.host in EVERY_INTERFACE and (lan := lan_address()):
        return f"http://{lan}:{configured.port}"
    return here


def reach(url: str) -> Reach:
    """Who can open an address: this computer alone, its network, or anyone."""
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host.rpartition(".")[2] == "localhost":
            return "local"
        private = "." not in host or host.endswith((".local", ".lan", ".internal", ".home.arpa"))
        return "private" if private else "public"
    if address.is_loopback or address.is_unspecified:
        return "local"
    return "public" if address.is_global else "private"


def share(path: str) -> dict[str, str | None]:
    url = site_url() + path
    fits = len(url.encode()) <= limits.QR_BYTES
    qr = segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True) if fits else None
    return {"url": url, "qr": qr, "reach": reach(url)}
