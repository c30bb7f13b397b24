"""The tables, as the migrations leave them. Times are seconds since 1970."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def room_code() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def course_id() -> Column[str]:
    owner = ForeignKey("courses.id", ondelete="CASCADE")
    return Column("course", Text, owner, nullable=False, index=True)


rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("key_digest", Text, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("state", JSON, nullable=False),
    Column("created", Double, nullable=False),
    Column("used", Double, nullable=False, index=True),
    Column("hidden", Double),  # when it was found to have expired
)

students = Table(
    "students",
    metadata,
    room_code(),
    Column("student", Text, primary_key=True),  # the digest of the browser's token
    Column("name", Text, nullable=False),
    Column("elsewhere", Boolean, nullable=False),  # on another device than the server
    Column("joined", Double, nullable=False),
    Column("seen", Double, nullable=False),
)

showings = Table(
    "showings",
    metadata,
    room_code(),
    Column("number", Integer, primary_key=True),
    Column("link", Text, nullable=False),
    Column("time", Double, nullable=False),
)

polls = Table(
    "polls",
    metadata,
    room_code(),
    Column("number", Integer, primary_key=True),
    Column("poll", JSON, nullable=False),
    Column("time", Double, nullable=False),
)

votes = Table(
    "votes",
    metadata,
    Column("room", Text, primary_key=True),
    Column("poll", Integer, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("student", Text, primary_key=True),
    Column("option", Text, nullable=False),
    ForeignKeyConstraint(["room", "poll"], ["polls.room", "polls.number"], ondelete="CASCADE"),
)

room_answers = Table(
    "room_answers",
    metadata,
    Column("room", Text, primary_key=True),
    Column("task", Text, primary_key=True),
    Column("student", Text, primary_key=True),
    Column("miss", Text, primary_key=True),  # the id of its group, or empty if it is right
    Column("answer", Text, nullable=False),
    Column("link", Text, nullable=False),  # to the step that shows it right or wrong
    ForeignKeyConstraint(
        ["room", "student"], ["students.room", "students.student"], ondelete="CASCADE"
    ),
)

lessons = Table(
    "lessons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key_digest", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("source", Text, nullable=False),
    Column("saved", Double, nullable=False),
    Column("format", Integer, nullable=False, server_default="1"),  # in which its source is read
)

# A class goes on with its lesson as it was when the class began.
room_lessons = Table(
    "room_lessons",
    metadata,
    room_code(),
    Column("lesson", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("format", Integer, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("name", Text, primary_key=True),  # a digest of its bytes, and its kind
    Column("added", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# Each row has one owner, and goes when that does.
picture_uses = Table(
    "picture_uses",
    metadata,
    Column("picture", Text, ForeignKey("pictures.name"), nullable=False, index=True),
    Column("lesson", Text, ForeignKey("lessons.id", ondelete="CASCADE"), index=True),
    Column("homework", Text, ForeignKey("homework.id", ondelete="CASCADE"), index=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), index=True),
)

homework = Table(
    "homework",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key_digest", Text, nullable=False),
    Column("lesson", Text, nullable=False),  # as JSON, with its questions as they were handed out
    Column("used", Double, nullable=False, index=True),
    Column("hidden", Double),  # when it was found to have expired
)

sheets = Table(
    "sheets",
    metadata,
    Column("id", Text, primary_key=True),  # the digest of the key in a student's personal link
    Column("homework", ForeignKey("homework.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("started", Double, nullable=False),
    # In a course. SQLite cannot add a foreign key, so deleting an enrolment deletes its sheets.
    Column("enrolment", Text),
    Column("due", Double),  # an extension
    Column("mark", Double),  # a teacher's, in place of the points earned
    Column("note", Text),
    Index("one_sheet_each", "enrolment", "homework", unique=True),
)

WAITS = text("state = 'waiting'")

attempts = Table(
    "attempts",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("sheet", ForeignKey("sheets.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("task", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("link", Text, nullable=False),  # to the step that shows it right or wrong
    Column("time", Double, nullable=False),
    # In a course, where an attempt is stored before it is graded.
    Column("state", Text, nullable=False, server_default="graded"),
    Column("given", Text),  # the answer as it was sent, as JSON
    Column("digest", Text, index=True),  # of that and its homework
    Column("grade", Text),  # as JSON, or why it could not be read
    Index("waiting", "state", sqlite_where=WAITS, postgresql_where=WAITS),
)

courses = Table(
    "courses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key_digest", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("term", Text, nullable=False),
    Column("weeks", JSON, nullable=False),  # their titles
    Column("headings", JSON, nullable=False),  # of the roster's identifying columns
    Column("used", Double, nullable=False, index=True),
    Column("hidden", Double),  # when it was found to have expired
)

assistants = Table(
    "assistants",
    metadata,
    Column("id", Text, primary_key=True),
    course_id(),
    Column("name", Text, nullable=False),
    Column("key_digest", Text, nullable=False),
)

enrolments = Table(
    "enrolments",
    metadata,
    Column("id", Text, primary_key=True),
    course_id(),
    Column("student", Text, nullable=False),  # the roster's student number or e-mail address
    Column("name", Text, nullable=False),
    Column("fields", JSON, nullable=False),
    Column("key_digest", Text, nullable=False, index=True),
    Column("opened", Boolean, nullable=False),
    Column("dropped", Boolean, nullable=False),
)

# Each row has one of the last four.
course_items = Table(
    "course_items",
    metadata,
    Column("id", Text, primary_key=True),
    course_id(),
    Column("week", Integer, nullable=False),
    Column("title", Text, nullable=False),
    Column("added", Double, nullable=False),
    Column("shown", Boolean),  # of a lesson, whether students are given its link
    Column("lecture", Text),
    Column("lesson", Text, ForeignKey("lessons.id", ondelete="CASCADE"), index=True, unique=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), index=True, unique=True),
    Column(
        "homework", Text, ForeignKey("homework.id", ondelete="CASCADE"), index=True, unique=True
    ),
)

assignments = Table(
    "assignments",
    metadata,
    Column("homework", Text, ForeignKey("homework.id", ondelete="CASCADE"), primary_key=True),
    course_id(),
    Column("lesson", Text, nullable=False, index=True),  # from which it was set
    Column("source", Text, nullable=False),  # of that lesson, then
    Column("version", Integer, nullable=False),
    Column("terms", JSON, nullable=False),
)
