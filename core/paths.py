import os
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    """The folder for the SQLite file, the secret key and the terminal's scores. It may not exist yet."""
    chosen = os.environ.get("WIZORDLE_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("wizordle", appauthor=False)
