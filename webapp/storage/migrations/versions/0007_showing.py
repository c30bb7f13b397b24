"""A course's own lesson is on its students' pages only once a teacher shows it."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("course_items", sa.Column("shown", sa.Boolean))
