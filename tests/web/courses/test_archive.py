"""A course is its teacher's: to take away, to copy, to keep and to delete."""

import time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image
from sqlalchemy import func, select, update

from tests.apps import InProcess
from tests.courses import LESSON, WRONG, Course, in_hours
from webapp.engine import limits
from webapp.storage.expiry import DAY
from webapp.storage.schema import courses, homework, metadata, rooms
from webapp.teaching.courses.unpacking import OUTLINE, RECORDS


def counts(site):
    with site.services.database.reading() as connection:
        counting = select(func.count())
        return {n: connection.scalar(counting.select_from(t)) for n, t in metadata.tables.items()}


def filled(site):
    course = Course(site)
    Image.new("RGB", (2, 2)).save(file := BytesIO(), "png")
    course.picture = site.post("/api/pictures", data=file.getvalue()).json()["path"]
    course.source = f"{LESSON}\n![A square]({course.picture}) and $x^2$\n"
    course.student = course.enrol()["0017"]
    course.homework = course.set(course.source, due=in_hours(-1), attempts=3)
    course.homework.attempt(course.student, 0, "b")
    course.homework.attempt(course.student, 1, WRONG)
    course.homework.graded(course.student)
    course.homework.call("PATCH", "/students/0042", json={"mark": 2, "note": "On paper"})
    course.code = course.call("POST", "/classes", json={"lesson": course.homework.lesson}).json()[
        "code"
    ]
    course.call("POST", "/assistants", json={"name": "Grace"})
    practice = site.post("/api/homework", json={"lesson": "recursion"}).json()
    site.post(f"/api/homework/{practice['id']}/sheets", json={"name": "Visitor"})
    assert course.call("POST", "/items", json={"kind": "homework", **practice}).ok
    return course


@pytest.fixture(scope="module")
def full(site):
    return filled(site)


@pytest.fixture(scope="module")
def archive(full):
    return full.call("GET", ".zip").content


def changed(archive, change):
    with ZipFile(BytesIO(archive)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            if (data := change(name, old.read(name))) is not None:
                new.writestr(name, data)
    return file.getvalue()


def test_a_course_imports_whole_on_another_server_where_its_links_still_work(
    full, archive, tmp_path
):
    with ZipFile(BytesIO(archive)) as files:
        [lesson] = [name for name in files.namelist() if name.startswith("lessons/")]
        assert lesson.endswith(".md") and files.read(lesson).decode() == full.source
    with InProcess(tmp_path) as other:
        there = Course(other, made=other.post("/api/courses/import", data=archive).json())
        assert (there.id, there.marks()) == (full.id, full.marks())
        api = f"/api/homework/{full.homework.id}"
        for path in (
            f"{api}/students/0017",
            f"{api}/results",
            f"/r/{full.code}/recap",
            full.picture,
        ):
            assert there.send("GET", path).content == full.send("GET", path).content
        assert there.call("GET", key=full.student).json()["name"] == "Ada Lovelace"
        page = other.get(f"/homework/{full.homework.id}").text
        assert "msup" in page and full.picture in page
        assert other.get(f"/lessons/{full.homework.lesson}.md").status_code == 403
        assert there.call("GET").json()["assistants"][0]["name"] == "Grace"


def test_no_table_is_left_out_of_a_zip_or_of_an_import(archive):
    packed = {name[8:-6] for name in ZipFile(BytesIO(archive)).namelist() if "records/" in name}
    assert packed == {*OUTLINE, *RECORDS} == metadata.tables.keys() - {"pictures", "picture_uses"}


def test_an_import_beside_the_original_shares_nothing_with_it(site, full, archive):
    before = full.marks()
    twin = Course(site, made=site.post("/api/courses/import", data=archive).json())
    assert twin.id != full.id and twin.marks() == before
    assert twin.call("DELETE").ok
    assert full.marks() == before and site.get(full.picture).ok


def test_a_copy_for_next_term_has_no_people_no_classes_and_no_dates(site, full):
    copy = Course(site, made=full.call("POST", "/copy").json())
    shown = copy.call("GET").json()
    assert [item["kind"] for item in shown["items"]] == ["lesson", "homework", "homework"]
    terms = shown["items"][1]["terms"]
    assert (terms["due"], terms["attempts"], shown["assistants"], copy.marks()) == (None, 3, [], {})
    assert (
        copy.send("GET", f"/api/homework/{shown['items'][2]['target']}/results").json()["students"]
        == []
    )


DAMAGE = {
    "empty": lambda _: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a changed byte": lambda data: data[:300] + bytes([data[300] ^ 255]) + data[301:],
    "no lessons": lambda data: changed(data, lambda n, part: None if n.endswith(".md") else part),
    "no sheets": lambda data: changed(data, lambda n, part: b"" if "sheets" in n else part),
    "a bad row": lambda data: changed(data, lambda n, part: b"[]" if "votes" in n else part),
    "a link away": lambda data: changed(
        data, lambda n, part: part.replace(b'"link":"/', b'"link":"//') if "attempts" in n else part
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_zip_is_refused_and_leaves_nothing(site, archive, damage):
    before = counts(site)
    reply = site.post("/api/courses/import", data=DAMAGE[damage](archive))
    assert (reply.status_code, counts(site)) == (400, before) and "damaged" in reply.text


@pytest.mark.parametrize("limit", ["COURSE_ZIP_BYTES", "COURSE_UNPACKED_BYTES"])
def test_a_zip_that_is_too_large_is_refused(site, archive, limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 1_000)
    assert "at most 1,000 bytes" in site.post("/api/courses/import", data=archive).text


def test_markup_in_a_zip_is_not_trusted(site, archive):
    data = changed(archive, lambda _, part: part.replace(b"<p>", b"<form><p onclick=x>"))
    made = Course(site, made=site.post("/api/courses/import", data=data).json())
    page = site.get(f"/homework/{made.call('GET').json()['items'][1]['target']}").text
    assert "A square" in page and "onclick" not in page and "u003cform" not in page


def test_deleting_a_student_or_a_course_leaves_no_trace_in_the_files(tmp_path):
    def stored():
        return b"".join(file.read_bytes() for file in tmp_path.glob("truthify.db*"))

    with InProcess(tmp_path) as site:
        course = filled(site)
        assert b"Lovelace" in stored() and b"a = r" in stored()
        assert course.call("DELETE", "/students/0017").ok
        assert b"Lovelace" not in stored() and b'"a = r"' not in stored() and b"zoe@" in stored()
        assert course.call("DELETE").ok
        assert set(counts(site).values()) == {0}
        assert not any(word in stored() for word in (b"zoe@", b"Dividing", b"Visitor"))


def test_a_course_in_use_keeps_all_it_holds_and_an_unused_one_warns_before_it_goes(tmp_path):
    with InProcess(tmp_path) as site:
        course, long_ago = filled(site), time.time() - 600 * DAY

        def age(table, **more):
            with site.services.database.writing() as connection:
                connection.execute(update(table).values(used=long_ago, **more))
            site.services.upkeep.run()

        before = counts(site)
        age(rooms, hidden=long_ago)
        age(homework, hidden=long_ago)
        assert counts(site) == before and course.call("GET", "/expiry").json() == {"deleted": None}
        age(courses)
        assert course.call("GET", "/expiry").json()["deleted"]
        assert [bool(course.call("GET").json()["was_to_expire"]) for _ in "12"] == [True, False]
        age(courses, hidden=long_ago)
        assert set(counts(site).values()) == {0}
