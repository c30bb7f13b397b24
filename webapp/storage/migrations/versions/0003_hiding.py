"""Rooms and homework that have expired are hidden before they are deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table in ("rooms", "homework"):
        op.add_column(table, sa.Column("hidden", sa.Double))
