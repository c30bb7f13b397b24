"""A room keeps its students' answers to exercises."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "room_answers",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("task", sa.Text, primary_key=True),
        sa.Column("student", sa.Text, primary_key=True),
        sa.Column("miss", sa.Text, primary_key=True),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("link", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["room", "student"], ["students.room", "students.student"], ondelete="CASCADE"
        ),
    )
