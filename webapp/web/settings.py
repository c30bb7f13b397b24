"""How a server is set up. `truthify serve --help` says what each field means."""

from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    data: Path = field(default_factory=lambda: user_data_path("truthify", appauthor=False))
    database: str | None = None
    queue: str | None = None
    password: str | None = None
    proxies: int = 0
