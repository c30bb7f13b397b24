"""Lessons, and homework with its sheets and attempts."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def owner(name: str, column: str) -> sa.Column[str]:
    reference = sa.ForeignKey(column, ondelete="CASCADE")
    return sa.Column(name, sa.Text, reference, nullable=False, index=True)


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("key_digest", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("saved", sa.Double, nullable=False),
    )
    op.create_table(
        "homework",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("key_digest", sa.Text, nullable=False),
        sa.Column("lesson", sa.Text, nullable=False),
        sa.Column("used", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "sheets",
        sa.Column("id", sa.Text, primary_key=True),
        owner("homework", "homework.id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("started", sa.Double, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("number", sa.Integer, primary_key=True),
        owner("sheet", "sheets.id"),
        sa.Column("task", sa.Text, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
    )
