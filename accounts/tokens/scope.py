"""Which calls take a token: all but these. No page does."""

from fnmatch import fnmatchcase

_NOT_WITH_A_TOKEN = (
    # The account itself.
    "POST /api/me",
    "POST /api/me/*",
    "POST /api/settings",
    "POST /api/friends/*",
    "POST /api/blocks*",
    "POST /api/flags",
    "* /api/tokens*",
    # A browser's own business.
    "POST /api/guest/resume",
    "* /api/push*",
    # These give out pupils' codes, delete pupils, or give away a place or a club.
    "* /api/clubs/*/cards",
    "POST /api/clubs/*/claims/*",
    "POST /api/clubs/*/leave",
    "POST /api/clubs/*/members*",
)


# Their services refuse one, and say why.
_RATED = ("POST /api/duels", "POST /api/match")


def can_succeed(method: str, path: str) -> bool:
    return takes_token(method, path) and f"{method.upper()} {path}" not in _RATED


def takes_token(method: str, path: str) -> bool:
    """`path` may also be a pattern of the schema's, such as /api/games/{game_id}."""
    return not any(fnmatchcase(f"{method.upper()} {path}", pattern) for pattern in _NOT_WITH_A_TOKEN)
