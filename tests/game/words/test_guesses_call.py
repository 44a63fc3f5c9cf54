"""GET /api/words."""

import gzip
import json

import pytest

from game.words.lists import GUESSABLE
from tests.support.words import WORDS

pytestmark = pytest.mark.usefixtures("languages")


def test_it_gives_every_guess_in_one_sorted_list(stranger):
    expected = sorted(word for word, on in WORDS.items() if len(word) == 5 and on in GUESSABLE)
    assert stranger.get("/api/words", {"length": 5}).json() == {"guesses": expected}
    assert stranger.get("/api/words", {"length": 5, "language": "es"}).json()["guesses"] != expected


def test_it_is_compressed_and_may_be_kept(stranger):
    path, headers = "/api/words?length=5", {"Accept-Encoding": "gzip"}
    reply = stranger.get(path, headers=headers)
    assert json.loads(gzip.decompress(reply.content))["guesses"]
    assert (reply["Cache-Control"], len(reply.cookies)) == ("public, max-age=300", 0)
    assert stranger.get(path, headers=headers | {"If-None-Match": reply["ETag"]}).status_code == 304


@pytest.mark.parametrize("query", ["", "length=7", "length=five", "length=5&language=other"])
def test_bad_input_is_invalid(stranger, query):
    assert stranger.get(f"/api/words?{query}").json()["code"] == "invalid"
