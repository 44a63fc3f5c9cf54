"""A guest signs in to an account that has the same board."""

from datetime import timedelta
from itertools import product

import pytest
from django.utils import timezone

from accounts.services import merge_guest
from game.models import Game, Result
from tests.support.boards import daily, lose, play, solo, win

pytestmark = pytest.mark.usefixtures("words")

STAGES = ("untouched", "guessed", "won")


@pytest.fixture(params=["daily", "challenge", "pack", "solo"])
def begin(request, morgana):
    token = morgana.call("/api/challenges", word="gnome").json()["token"]
    pack = morgana.call("/api/packs", name="One word", words=[{"word": "gnome"}]).json()["id"]
    return {
        "daily": lambda client: daily(client, timezone.localdate()),
        "challenge": lambda client: client.call(f"/api/challenges/{token}/play").json(),
        "pack": lambda client: client.call(f"/api/packs/{pack}/play").json(),
        "solo": solo,
    }[request.param]


def played_to(stage, client, game):
    if stage == "guessed":
        return play(client, game, "bikes")
    return win(client, game) if stage == "won" else game


def test_the_board_that_is_further_on_stands(begin, new_guest, new_account):
    for number, (own_stage, guests_stage) in enumerate(product(STAGES, STAGES)):
        account, guest = new_account(f"Player{number}"), new_guest()
        own = played_to(own_stage, account, begin(account))
        guests = played_to(guests_stage, guest, begin(guest))
        news = merge_guest(guest=guest.player, account=account.player)

        wins = [own_stage, guests_stage].count("won")
        if (own["mode"], bool(wins)) == ("solo", True) or (own["mode"], wins) == ("pack", 2):
            standing, told = [own, guests], []
        elif STAGES.index(guests_stage) > STAGES.index(own_stage):
            standing = [guests]
            told = ["The board that you played as a guest stands."] * (own_stage != "untouched")
        else:
            standing, told = [own], ["Your account's board stands."]
        assert {str(game.pk) for game in account.player.games.all()} == {game["id"] for game in standing}
        assert {str(result.game_id) for result in account.player.results.all()} == {
            game["id"] for game in standing if game["status"] == "won"
        }
        assert [str(sentence).partition(". ")[2] for sentence in news] == told
    assert not Result.objects.filter(player=None).exists()


def test_a_guests_daily_win_keeps_its_streak(guest, merlin):
    daily(merlin, timezone.localdate())
    win(guest, daily(guest, timezone.localdate()))
    merge_guest(guest=guest.player, account=merlin.player)
    assert merlin.get("/api/daily").json()["streak"] == 1


def test_boards_on_ones_own_challenges_are_kept(guest, merlin):
    for sender, player in ((merlin, guest), (guest, merlin)):
        token = sender.call("/api/challenges", word="gnome").json()["token"]
        win(player, player.call(f"/api/challenges/{token}/play").json())
    merge_guest(guest=guest.player, account=merlin.player)
    assert merlin.player.results.count() == 2
    assert list(Game.objects.values_list("challenge", flat=True)) == [None, None]


def test_many_clashes_are_counted_and_not_listed(guest, merlin, morgana):
    for word in ("gnome", "troll", "witch", "pixie", "dwarf", "giant"):
        token = morgana.call("/api/challenges", word=word).json()["token"]
        for client in (guest, merlin):
            client.call(f"/api/challenges/{token}/play")
    news = merge_guest(guest=guest.player, account=merlin.player)
    assert (len(news), str(news[-1])) == (5, "You had 2 more boards twice.")


def test_a_win_on_the_day_beats_the_same_daily_from_the_archive(guest, merlin, time_machine):
    day = timezone.localdate()
    win(guest, daily(guest, day))
    time_machine.move_to(timezone.now() + timedelta(days=2))
    win(merlin, daily(merlin, day))
    merge_guest(guest=guest.player, account=merlin.player)
    assert merlin.player.results.get().from_archive is False


def test_a_sender_keeps_no_news_of_a_board_that_was_dropped(guest, merlin, morgana):
    token = morgana.call("/api/challenges", word="gnome").json()["token"]
    win(merlin, merlin.call(f"/api/challenges/{token}/play").json())
    dropped = lose(guest, guest.call(f"/api/challenges/{token}/play").json())
    assert "didn't find the word" in morgana.get("/api/notices").text
    merge_guest(guest=guest.player, account=merlin.player)
    assert "didn't find the word" not in morgana.get("/api/notices").text
    assert "signing in kept the other" in merlin.get(f"/games/{dropped['id']}/").text
