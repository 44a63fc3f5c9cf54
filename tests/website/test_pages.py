"""What the site's plain pages must say, and keep up with."""

import pytest
from django.utils import timezone, translation

from accounts.models import Player
from tests.support.boards import solo
from website.views.help import _examples as help_examples

pytestmark = pytest.mark.usefixtures("words")

FOLLOWS = 'id="follow"'


def test_help_gives_the_waiting_rules(stranger):
    text = stranger.get("/help/").text
    assert "after 5 minutes without a guess" in text
    assert "While someone who has finished waits, you are asked after 60 seconds" in text
    assert "Type a letter within 30 seconds" in text
    assert "away for 2 minutes, anyone who is done may end the round" in text


def test_help_names_the_letters_of_the_readers_own_examples(stranger):
    english = stranger.get("/help/").text
    for said in ("has no S, P, E or L.", "It has C and H,", "THOSE has one E.", "5, 15, 30 or 60 minutes"):
        assert said in english
    with translation.override("ru"):
        examples = help_examples()
    named = examples["greys"], examples["yellows"], examples["repeated_letter"]
    assert named == (["А", "К", "У", "Л"], ["В", "Р"], "О")


def test_pages_that_hold_only_for_now_follow_their_subject(merlin):
    solo(merlin)
    assert "Not during a game" in merlin.get("/helper/").text
    for path in ("/helper/", "/profile/", "/stats/", "/stats/history/", f"/daily/{timezone.localdate()}/5/"):
        assert FOLLOWS in merlin.get(path).text, path
    Player.objects.update(is_active=False)
    assert "is suspended" in merlin.get("/").text
    assert FOLLOWS in merlin.get("/").text
