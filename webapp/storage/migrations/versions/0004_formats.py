"""A lesson has a format and pictures, and a room has its own copy of its lesson."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("lessons", sa.Column("format", sa.Integer, nullable=False, server_default="1"))
    copies = op.create_table(
        "room_lessons",
        sa.Column("room", sa.Text, owned_by("rooms.code"), primary_key=True),
        sa.Column("lesson", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
    )
    op.create_table(
        "pictures",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("added", sa.Double, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "picture_uses",
        sa.Column("picture", sa.Text, sa.ForeignKey("pictures.name"), nullable=False, index=True),
        sa.Column("lesson", sa.Text, owned_by("lessons.id"), index=True),
        sa.Column("homework", sa.Text, owned_by("homework.id"), index=True),
        sa.Column("room", sa.Text, owned_by("rooms.code"), index=True),
    )
    rooms = sa.table("rooms", sa.column("code"), sa.column("state", sa.JSON))
    lessons = sa.table("lessons", sa.column("id"), sa.column("source"), sa.column("format"))
    for code, state in op.get_bind().execute(sa.select(rooms)).all():
        if slide := state.get("slide"):
            shown = sa.select(sa.literal(code), lessons).where(
                lessons.c.id == slide["lesson"].lower()
            )
            op.execute(copies.insert().from_select(["room", "lesson", "source", "format"], shown))


def owned_by(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")
