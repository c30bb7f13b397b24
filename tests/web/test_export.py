import csv
import io
import re

import pytest

from tests.servers import truthify
from webapp.engine import limits
from webapp.exhibits import EXHIBITS, open_run

JSON = {"Accept": "application/json"}


def table(site, link):
    reply = site.get(f"/export{link}")
    assert reply.content.startswith("\ufeff".encode())
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


@pytest.mark.parametrize("name", EXHIBITS)
def test_every_trace_is_a_table_with_its_variables_and_a_worksheet(site, name):
    rows = table(site, f"/{name}.csv")
    assert [row["What happens"] for row in rows] == [f.say for f in open_run(name).frames()]
    assert set(EXHIBITS[name].variables) <= {title.split()[0] for title in rows[0]}
    assert '"variable blank' in site.get(f"/export/{name}/worksheet").text


def test_a_table_keeps_to_its_stride_and_range(site):
    rows = table(site, "/hanoi.csv?disks=3&stride=moves&from=4&to=15")
    assert [row["Step"] for row in rows] == ["4", "7", "9", "12", "15"]
    assert [row["Moves"] for row in rows] == ["0", "1", "2", "3", "4"]
    assert [rows[-1][f"pegs {peg}"] for peg in "ABC"] == ["[]", "[2, 1]", "[3]"]


def test_letters_that_look_like_a_formula_stay_text_in_a_spreadsheet(site):
    printed = [row["Output"] for row in table(site, "/permute.csv?text=%3Dé&stride=printed")]
    assert list(filter(None, printed)) == ["'=é", "é="]


@pytest.mark.parametrize(
    ("link", "name", "words"),
    [
        ("/hanoi.html?disks=64", "to", "20,000 steps"),
        ("/hanoi.csv?disks=64", "to", "20,000 rows"),
        ("/hanoi.html?from=9&to=3", "to", "at least from"),
        ("/hanoi.html?from=-1", "from", "from 0"),
        ("/hanoi.csv?to=soon", "to", "“soon”"),
        ("/hanoi.html?disks=0", "disks", "1 to 64"),
        ("/hanoi/worksheet?rows=301", "rows", "300"),
        ("/hanoi/worksheet?column.step=x", "column.step", "blank"),
    ],
)
def test_a_bad_export_is_refused_with_its_reason(site, link, name, words):
    reply = site.get(f"/export{link}", headers=JSON)
    assert (reply.status_code, reply.json()["error"]["input"]) == (400, name)
    assert words in reply.json()["error"]["message"]


def test_the_command_writes_the_file_that_the_server_gives(site, tmp_path):
    file = tmp_path / "out.html"
    done = truthify("export", "permute", "text=ab", "step=3", "--to", "9", "-o", file)
    assert (done.returncode, done.stdout) == (0, "")
    assert file.read_bytes() == site.get("/export/permute.html?text=ab&step=3&to=9").content


@pytest.mark.parametrize(
    ("arguments", "name", "status", "words"),
    [
        (["permute", "flaw=no-swap-back"], "out.html", 1, "failed a check"),
        (["hanoi", "disks=64"], "out.html", 2, "20,000 steps"),
        (["hanoi"], "nowhere/out.html", 2, "Cannot write"),
    ],
)
def test_the_command_says_what_went_wrong(tmp_path, arguments, name, status, words):
    done = truthify("export", *arguments, "-o", tmp_path / name)
    assert (done.returncode, (tmp_path / name).exists()) == (status, status == 1)
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_a_comparison_may_be_framed_but_not_an_answer_key(site):
    assert "X-Frame-Options" not in site.get("/compare?embed=1").headers
    assert site.get("/export/hanoi/worksheet").headers["X-Frame-Options"] == "DENY"


def test_a_shared_link_unfurls_with_its_title_and_sentence(site):
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', site.get("/hanoi?step=5").text))
    assert (tags["title"], tags["description"]) == (
        "Tower of Hanoi",
        open_run("hanoi").frame(5).say,
    )


@pytest.mark.parametrize("stride", ["step", "moves"])
@pytest.mark.parametrize("span", ["", "&from=4", "&to=15", "&from=3&to=14"])
def test_a_table_is_refused_just_when_it_is_too_long_and_before_any_row_is_made(
    site, monkeypatch, stride, span
):
    link = f"/hanoi.csv?disks=3&stride={stride}{span}"
    rows = len(table(site, link))
    monkeypatch.setattr(limits, "FRAMES_IN_EXPORT", rows)
    assert site.get(f"/export{link}").ok
    monkeypatch.setattr(limits, "FRAMES_IN_EXPORT", rows - 1)  # Its worker still has the usual one.
    assert site.get(f"/export{link}").status_code == 400


@pytest.mark.parametrize("disks", [3, 9])
def test_a_table_is_sent_compressed(site, disks):
    reply = site.get(f"/export/hanoi.csv?disks={disks}", headers={"Accept-Encoding": "gzip"})
    assert reply.headers["Content-Encoding"] == "gzip" and reply.text.count("\n") > 2**disks
