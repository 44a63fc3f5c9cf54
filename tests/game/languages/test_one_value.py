"""Outside `game/languages`, code asks a `Language`. It names none, and assumes no alphabet."""

import ast
import re

from game.languages import LANGUAGES
from tests.support.site import ROOT

PACKAGES = "accounts clubs config core game leaderboard rooms website"
SOURCES = {
    str(path.relative_to(ROOT)): path.read_text("utf-8")
    for package in PACKAGES.split()
    for path in (ROOT / package).rglob("*.py")
    if not {"migrations", "languages"} & set(path.relative_to(ROOT).parent.parts)
}
# English is what is meant by a call, a command, a link or stored data that names no language.
ENGLISH_BY_DEFAULT = {
    *("game/model_fields.py", "game/words/offered.py", "game/daily/links.py", "game/coach/serializers.py"),
    *("game/rules/board.py", "game/rules/share.py", "game/words/lists.py", "game/words/files/reader.py"),
    *("game/terminal/cli.py", "game/terminal/scores.py", "game/terminal/sources.py"),
    *("game/terminal/online/site.py", "game/terminal/online/connection.py"),
    *("rooms/rules/state.py", "website/templatetags.py", "game/words/examples.py"),
}


def files_with(pattern):
    return {name for name, text in SOURCES.items() if re.search(pattern, text)}


def test_english_is_named_only_as_a_default_and_for_its_slurs():
    assert files_with(r"\bENGLISH\b") == ENGLISH_BY_DEFAULT | {"game/words/screening.py"}


def test_no_code_is_written_out_but_that_of_the_pages_own_text():
    assert files_with(f"[\"']({'|'.join(LANGUAGES)})[\"']") == {"config/settings/base.py"}


def test_only_ids_are_held_to_the_letters_a_to_z():
    assuming = files_with(r"a-z|A-Z|isascii|ascii_lowercase|\.upper\(\)")
    assert {name for name in assuming if name.startswith(("game", "rooms", "clubs", "leaderboard"))} == {
        *("game/packs/services.py", "rooms/codes.py")
    }


def test_every_board_is_given_its_language():
    without = {
        name
        for name, text in SOURCES.items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Board"
        if len(node.args) < 4 and "language" not in {keyword.arg for keyword in node.keywords}
    }
    assert without == set()
