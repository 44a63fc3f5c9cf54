"""Challenges as players are sent them, block each other, sign in and go, and as moderators see them."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Player
from accounts.services import delete_player, export_player, rename_player, suspend_player
from accounts.tasks import clean_up
from game.challenges.sending import MOST_UNANSWERED
from game.models import Challenge, Game
from tests.pages import without_tokens
from tests.support.boards import lose, play, solo, win
from tests.support.challenges import begin, make, news, refusal, results
from tests.support.site import PASSWORD

pytestmark = pytest.mark.usefixtures("words")

ADMIN = "/admin/game/challenge/"


def sign_in(guest, account):
    guest.post("/accounts/login/", {"login": account.player.nickname, "password": PASSWORD})
    assert guest.get("/api/me").json()["id"] == account.player.pk


def send(sender, recipient, word="cat"):
    return sender.call("/api/challenges", word=word, to=recipient.player.pk)


def waiting(client):
    return [challenge.pk for challenge in client.get("/challenges/").context["waiting"]]


def test_the_page_sends_a_word_or_a_board_to_a_player(merlin, morgana):
    page = f"/challenges/?to={morgana.player.pk}"
    game = win(merlin, solo(merlin))
    assert "Challenge Morgana" in merlin.get(page).text
    paths = [merlin.post(page, form).url for form in ({"word": "crane"}, *[{"game": game["id"]}] * 2)]
    assert news(morgana) == ["Merlin challenges you."] * 2
    tokens = waiting(morgana)
    assert {f"/c/{token}/" for token in tokens} == set(paths)
    win(morgana, begin(morgana, tokens[0]))
    assert (waiting(morgana), len(news(morgana))) == (tokens[1:], 1)


def test_a_guest_sends_and_is_sent_only_after_a_challenge_played(merlin, guest, stranger):
    assert "needs an account" in refusal(send(guest, merlin))[1]
    assert refusal(send(merlin, guest))[0] == "not_found"
    assert "yourself" in refusal(send(merlin, merlin))[1]
    for client in (merlin, stranger):
        assert guest.player.nickname not in client.get(f"/challenges/?to={guest.player.pk}").text
    assert "link is faulty" in merlin.get("/challenges/?to=x").text
    assert not Challenge.objects.exists()
    begin(guest, make(merlin, word="crane"))
    assert [send(guest, merlin).status_code, send(merlin, guest).status_code] == [200, 200]
    assert news(guest) == ["Merlin challenges you."]


def test_a_hidden_profile_takes_challenges_from_friends_only_and_a_block_looks_the_same(merlin, morgana):
    Player.objects.filter(pk=morgana.player.pk).update(hides_profile=True)
    hidden = refusal(send(merlin, morgana))
    assert hidden[0] == "not_found"
    merlin.call(f"/api/friends/{morgana.player.pk}/request")
    morgana.call(f"/api/friends/{merlin.player.pk}/accept")
    assert send(merlin, morgana).status_code == 200
    Player.objects.update(hides_profile=False)
    morgana.call(f"/api/friends/{merlin.player.pk}/block")
    assert refusal(send(merlin, morgana)) == hidden


def test_nobody_can_be_pestered_even_by_deleting_and_sending_again(merlin, morgana):
    tokens = [send(merlin, morgana).json()["token"] for _ in range(MOST_UNANSWERED)]
    merlin.post(f"/challenges/{tokens[0]}/delete/")
    assert len(news(morgana)) == MOST_UNANSWERED - 1
    assert "hasn't played the last 5" in refusal(send(merlin, morgana))[1]
    assert Challenge.objects.count() == MOST_UNANSWERED - 1
    begin(morgana, tokens[1])
    assert [send(merlin, morgana).status_code for _ in range(2)] == [200, 403]
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert waiting(morgana) == [tokens[1]]
        assert send(merlin, morgana).status_code == 200


def test_a_blocked_player_finds_no_challenge_and_is_not_told_why(merlin, morgana):
    token, begun = make(merlin, word="crane"), make(merlin, word="slate")
    game = begin(morgana, begun)
    merlin.call(f"/api/friends/{morgana.player.pk}/block")
    for ask in (
        lambda token: morgana.get(f"/api/challenges/{token}"),
        lambda token: morgana.call(f"/api/challenges/{token}/play"),
        lambda token: morgana.post(f"/c/{token}/"),
    ):
        hidden, unknown = ask(token), ask("0" * 20)
        assert (hidden.status_code, without_tokens(hidden.text)) == (404, without_tokens(unknown.text))
    assert win(morgana, game)["challenge"] is None
    assert morgana.get(f"/games/{game['id']}/").status_code == 200
    assert send(morgana, merlin).status_code == 200
    assert (news(merlin), waiting(merlin), results(merlin, begun)) == ([], [], [])
    assert "Unblock them" in refusal(send(merlin, morgana))[1]


def test_signing_in_brings_challenges_and_attempts_and_a_finished_attempt_stands(merlin, morgana, guest):
    both, only_guest = make(morgana, word="crane"), make(morgana, word="slate")
    merlins, guests = make(merlin, word="ghost"), make(guest, word="brick")
    play(merlin, begin(merlin, both), "bikes")
    for token in (both, only_guest, merlins):
        win(guest, begin(guest, token), 2)
    lose(merlin, begin(merlin, guests))
    sent = send(morgana, guest).json()["token"]
    sign_in(guest, merlin)

    assert begin(merlin, both)["status"] == "won"
    assert [(one["nickname"], one["row"]) for one in results(morgana, both)] == [("Merlin", 2)]
    assert [one["nickname"] for one in results(morgana, only_guest)] == ["Merlin"]
    assert (results(merlin, merlins), results(merlin, guests)) == ([], [])
    assert morgana.get(f"/api/challenges/{guests}").json()["nickname"] == "Merlin"
    assert sorted(merlin.player.results.values_list("answer", flat=True)) == [
        "brick",
        "crane",
        "ghost",
        "slate",
    ]
    assert set(waiting(merlin)) == {sent}
    assert "Morgana challenges you." in news(merlin)


def test_a_recording_outlives_the_result_that_signing_in_drops(merlin, morgana, guest):
    token = make(guest, game=win(guest, solo(guest), 2)["id"])
    guest.player.results.all().delete()
    sign_in(guest, merlin)
    rename_player(merlin.player, "Emrys")
    win(morgana, begin(morgana, token), 3)
    assert [(one["nickname"], one["row"]) for one in results(morgana, token)] == [
        ("Emrys", 2),
        ("Morgana", 3),
    ]


@pytest.mark.parametrize("end", ["deleted", "its sender is deleted", "its sender is suspended"])
def test_a_board_that_has_begun_outlives_its_challenge(merlin, morgana, guest, end):
    token = make(merlin, word="emily", clue="My niece", to=morgana.player.pk)
    game = begin(guest, token)
    assert morgana.post(f"/challenges/{token}/delete/").status_code == 404
    if end == "deleted":
        merlin.post(f"/challenges/{token}/delete/")
    else:
        (delete_player if "deleted" in end else suspend_player)(merlin.player)
    assert (news(morgana), waiting(morgana)) == ([], [])
    assert guest.get(f"/c/{token}/").status_code == 404
    assert "Merlin" not in guest.get(f"/games/{game['id']}/").text
    assert play(guest, game, "emily")["status"] == "won"
    assert guest.get(f"/review/{game['id']}/").status_code == 200


def test_a_player_takes_their_attempt_with_them_and_can_download_their_challenges(merlin, morgana):
    token = make(merlin, word="crane", clue="A bird", to=morgana.player.pk)
    download = export_player(merlin.player)
    assert download["challenges"][0].items() >= {"token": token, "answer": "crane", "clue": "A bird"}.items()
    assert download["challenges_sent"] == [{"token": token, "to": "Morgana"}]
    assert export_player(morgana.player)["challenges_waiting"] == [{"token": token, "from": "Merlin"}]
    win(morgana, begin(morgana, token))
    delete_player(morgana.player)
    assert (results(merlin, token), news(merlin)) == ([], [])


def test_a_guest_who_only_made_a_challenge_is_kept_for_a_year(guest):
    make(guest, word="crane")
    for days, kept in ((364, True), (366, False)):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            clean_up()
        assert Player.objects.exists() == Challenge.objects.exists() == kept


def test_a_moderator_rewords_a_clue_and_takes_a_challenge_down(moderator, curator, merlin, morgana, guest):
    token = make(merlin, word="crane", clue="<i>Rude</i>", to=morgana.player.pk)
    game = begin(guest, token)
    assert curator.get(ADMIN).status_code == 403
    assert "&lt;i&gt;Rude" in moderator.get(ADMIN, {"q": token}).text
    assert "could offend" in moderator.post(f"{ADMIN}{token}/change/", {"clue": "A xxxxx"}).text
    moderator.post(f"{ADMIN}{token}/change/", {"clue": "A bird"})
    assert Game.objects.get().clue == morgana.get(f"/api/challenges/{token}").json()["clue"] == "A bird"

    moderator.post(ADMIN, {"action": "take_down", "_selected_action": token})
    assert morgana.call(f"/api/challenges/{token}/play").status_code == 404
    assert news(morgana) == []
    assert win(guest, game)["clue"] is None
    assert "taken this challenge down" in merlin.get(f"/c/{token}/").text
    moderator.post(ADMIN, {"action": "put_back", "_selected_action": token})
    assert begin(morgana, token)["clue"] == "A bird"
