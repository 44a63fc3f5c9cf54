"""The site's settings, kept away from the developer's own data.

With TEST_DATABASE=postgres the suite runs on a throw-away PostgreSQL, and its live sites use Redis too.
"""

import atexit
import os
import sys
import tempfile
from contextlib import ExitStack

from tests.support.services import Postgres

_clean_up = ExitStack()
atexit.register(_clean_up.close)

for _name in (
    "DATABASE_URL",
    "REDIS_URL",
    "SITE_URL",
    "EMAIL_URL",
    "ALLOWED_HOSTS",
    "TIME_ZONE",
    "SITE_NAME",
):
    os.environ.pop(_name, None)
os.environ["WIZORDLE_DATA_DIR"] = _clean_up.enter_context(
    tempfile.TemporaryDirectory(prefix="wizordle-test-")
)
os.environ["WIZORDLE_RATE_LIMITS"] = "on"
os.environ["LOG_LEVEL"] = "warning"
# Container images often set this, and each process that a test starts would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

TEST_POSTGRES = None
if os.environ.get("TEST_DATABASE") == "postgres":
    TEST_POSTGRES = _clean_up.enter_context(Postgres(syncs=False))
    os.environ["DATABASE_URL"] = TEST_POSTGRES.url("wizordle")

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

os.environ.pop("DATABASE_URL", None)
if not TEST_POSTGRES:
    # A file, so that threads contend for it as they do on a real site.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

SECRET_KEY, SECRET_KEY_IS_SHARED = "for the tests that run in this process", False
LOAD_SHIPPED_WORDS = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
# Only the stand-ins of tests/support/push.py, so that no test can post to a real service.
PUSH_SERVICES = {name: rf"http://127\.0\.0\.1:[0-9]+(?=/{name}/)" for name in ("first", "second")}
