import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.engine.address import pack_program, unpack_program
from webapp.engine.errors import BadInput
from webapp.exhibits import read_link


@pytest.mark.parametrize(
    "typed",
    [
        "queens?n=8&find=all&step=1000",
        "/Queens/?N=8&Find=ALL&step=1,000",
        " https://example.edu/truthify/queens?find=all&n=%208%C2%A0&step=1000&utm_source=x#top\n",
        "/queens?n=８&find=all&step=%2B1000&flaw=&n=８",
    ],
)
def test_a_link_means_the_same_however_it_is_typed(typed):
    link = read_link(typed)
    assert (link.address.link, link.goal) == ("/queens?n=8&find=all&prune=yes", ("step", 1000))


@given(st.text(max_size=200))
def test_a_program_comes_out_of_a_link_as_it_went_in(text):
    assert unpack_program(pack_program(text)) == text


@pytest.mark.parametrize("packed", ["!", "é", "abcd", pack_program("skip ; " * 50)[:-4]])
def test_a_damaged_program_is_called_damaged(packed):
    with pytest.raises(BadInput, match="damaged"):
        unpack_program(packed)


def test_a_program_may_inflate_to_the_limit_and_no_further():
    assert len(unpack_program(pack_program("x" * 20_000))) == 20_000
    with pytest.raises(BadInput, match="20,000 bytes"):
        unpack_program(base64.urlsafe_b64encode(zlib.compress(b"x" * 5_000_000)).decode())
