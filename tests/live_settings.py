"""For the sites that tests start: the real settings, but for a password hash that takes no time."""

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Only the stand-ins of tests/support/push.py, so that no test can post to a real service.
PUSH_SERVICES = {name: rf"http://127\.0\.0\.1:[0-9]+(?=/{name}/)" for name in ("first", "second")}
