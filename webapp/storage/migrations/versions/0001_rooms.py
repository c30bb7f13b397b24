"""Rooms, with their students, showings, polls and votes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def room_code() -> sa.Column[str]:
    owner = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    return sa.Column("room", sa.Text, owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("key_digest", sa.Text, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("used", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "students",
        room_code(),
        sa.Column("student", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("elsewhere", sa.Boolean, nullable=False),
        sa.Column("joined", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_table(
        "showings",
        room_code(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
    )
    op.create_table(
        "polls",
        room_code(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("poll", sa.JSON, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
    )
    op.create_table(
        "votes",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("poll", sa.Integer, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("student", sa.Text, primary_key=True),
        sa.Column("option", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["room", "poll"], ["polls.room", "polls.number"], ondelete="CASCADE"
        ),
    )
