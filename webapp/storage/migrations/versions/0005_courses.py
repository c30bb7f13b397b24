"""Courses with their people and items, and homework for marks."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def owned_by(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def course() -> sa.Column[str]:
    return sa.Column("course", sa.Text, owned_by("courses.id"), nullable=False, index=True)


def upgrade() -> None:
    op.create_table(
        "courses",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("key_digest", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("term", sa.Text, nullable=False),
        sa.Column("weeks", sa.JSON, nullable=False),
        sa.Column("headings", sa.JSON, nullable=False),
        sa.Column("used", sa.Double, nullable=False, index=True),
        sa.Column("hidden", sa.Double),
    )
    op.create_table(
        "assistants",
        sa.Column("id", sa.Text, primary_key=True),
        course(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("key_digest", sa.Text, nullable=False),
    )
    op.create_table(
        "enrolments",
        sa.Column("id", sa.Text, primary_key=True),
        course(),
        sa.Column("student", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("fields", sa.JSON, nullable=False),
        sa.Column("key_digest", sa.Text, nullable=False, index=True),
        sa.Column("opened", sa.Boolean, nullable=False),
        sa.Column("dropped", sa.Boolean, nullable=False),
    )
    op.create_table(
        "course_items",
        sa.Column("id", sa.Text, primary_key=True),
        course(),
        sa.Column("week", sa.Integer, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("added", sa.Double, nullable=False),
        sa.Column("lecture", sa.Text),
        sa.Column("lesson", sa.Text, owned_by("lessons.id"), index=True, unique=True),
        sa.Column("room", sa.Text, owned_by("rooms.code"), index=True, unique=True),
        sa.Column("homework", sa.Text, owned_by("homework.id"), index=True, unique=True),
    )
    op.create_table(
        "assignments",
        sa.Column("homework", sa.Text, owned_by("homework.id"), primary_key=True),
        course(),
        sa.Column("lesson", sa.Text, nullable=False, index=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("terms", sa.JSON, nullable=False),
    )
    op.add_column("sheets", sa.Column("enrolment", sa.Text))
    op.add_column("sheets", sa.Column("due", sa.Double))
    op.add_column("sheets", sa.Column("mark", sa.Double))
    op.add_column("sheets", sa.Column("note", sa.Text))
    op.create_index("one_sheet_each", "sheets", ["enrolment", "homework"], unique=True)
    op.add_column("attempts", sa.Column("state", sa.Text, nullable=False, server_default="graded"))
    op.add_column("attempts", sa.Column("given", sa.Text))
    op.add_column("attempts", sa.Column("digest", sa.Text))
    op.add_column("attempts", sa.Column("grade", sa.Text))
    op.create_index("ix_attempts_digest", "attempts", ["digest"])
    waits = sa.text("state = 'waiting'")
    op.create_index("waiting", "attempts", ["state"], sqlite_where=waits, postgresql_where=waits)
