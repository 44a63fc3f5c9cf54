"""The pages for tokens and bots, and a bot's label on everyone else's."""

import re

import pytest

from accounts.models import Player
from rooms import store
from rooms.audience import serializer_for
from tests.support.boards import daily, solo, win
from tests.support.friends import befriend
from tests.support.parties import PARTY
from tests.support.rooms import StoredRoom
from tests.support.site import PASSWORD
from tests.support.tokens import bearing, confirm

pytestmark = pytest.mark.usefixtures("words")

TOKENS, LABEL = "/profile/tokens/", "Talos (bot)"


@pytest.fixture
def bot(new_account):
    client = new_account("Talos")
    assert client.post("/profile/bot/").url == "/profile/"
    return client


def test_the_page_asks_who_it_is_then_shows_a_token_once_and_revokes_it(merlin):
    refused = merlin.post(TOKENS, {"name": "Mine"}).text
    assert "wiz_" not in refused
    way = re.search(r'href="(/accounts/reauthenticate/[^"]+)"', refused)[1]
    assert merlin.post(way, {"password": PASSWORD}).url == TOKENS

    form = {"name": "<b>Mine", "key": merlin.get(TOKENS).context["key"]}
    made, again = (merlin.post(TOKENS, form) for _ in range(2))
    assert "no-store" in made["Cache-Control"]
    assert (token := made.context["token"]) == again.context["token"]
    assert bearing(token).get("/api/me").json()["nickname"] == "Merlin"
    listed = merlin.get(TOKENS).text
    assert token not in listed
    assert "&lt;b&gt;Mine" in listed
    assert "Last used" in listed

    merlin.post(f"{TOKENS}{made.context['made'].pk}/revoke/")
    assert bearing(token).get("/api/me").status_code == 401


def test_the_page_offers_no_form_that_cant_work(merlin):
    confirm(merlin)
    assert "Give the token a name" in merlin.post(TOKENS, {"name": " "}).text
    for _ in range(10):
        merlin.call("/api/tokens", name="One more")
    assert "Make a token" not in merlin.get(TOKENS).text
    assert "Make it a bot" in merlin.get("/profile/bot/").text
    win(merlin, solo(merlin))
    for page in (merlin.get("/profile/bot/").text, merlin.post("/profile/bot/").text):
        assert "Make it a bot" not in page
        assert "needs a new one" in page
    assert not Player.objects.get().is_bot


def assert_labelled(reply):
    text = re.sub(r"<script.*?</script>", "", reply.text) if "<html" in reply.text else reply.text
    assert 0 < text.count("Talos") == text.count(LABEL), reply.wsgi_request.path


def test_a_bot_is_labelled_wherever_others_meet_it(merlin, bot, stranger):
    befriend(merlin, bot)
    today = merlin.get("/api/daily").json()["date"]
    own_daily = [win(client, daily(client, today)) for client in (bot, merlin)][1]
    sent = bot.call("/api/challenges", word="cat", to=merlin.player.pk).json()["token"]
    taken = merlin.call("/api/challenges", word="dog").json()["token"]
    game = bot.call(f"/api/challenges/{taken}/play").json()
    bot.call(f"/api/games/{game['id']}/guesses", row=1, word="dog")
    room = StoredRoom.hosted(bot)
    bot.call(f"/api/rooms/{room.code}/invitations", player=merlin.player.pk)
    assert merlin.get("/api/friends").json()["invitations"][0]["nickname"] == LABEL
    assert_labelled(stranger.get(f"/r/{room.code}/"))
    room.join(merlin)
    room.connect(bot, merlin)
    played = room.send(merlin, "guess", row=2, word=room.begin(bot)).round.id

    pages = [f"/players/{bot.player.pk}/", f"/c/{sent}/", f"/c/{taken}/", "/challenges/", "/stats/history/"]
    pages += [f"/review/{played}/", f"/challenges/?to={bot.player.pk}"]
    calls = ["/api/notices", f"/api/games/{own_daily['id']}/friends", f"/api/challenges/{taken}"]
    for path in (*pages, *calls):
        assert_labelled(merlin.get(path))
    seen = serializer_for(store.read(room.code)).seen_by(merlin.player.pk)
    assert [(one["nickname"], one["bot"]) for one in seen["players"]] == [
        ("Talos", "account"),
        ("Merlin", None),
    ]
    assert [one["nickname"] for one in seen["scorecard"]["results"]] == ["Merlin", LABEL]
    assert merlin.get("/api/friends").json()["friends"][0]["bot"]
    assert merlin.get("/api/players", {"nickname": "Talos"}).json()[0]["bot"]
    assert merlin.get(f"/api/players/{bot.player.pk}").json()["bot"]


@pytest.mark.parametrize("made_up_names", [False, True])
def test_no_name_in_a_party_hides_the_label(merlin, bot, made_up_names):
    code = merlin.call("/api/parties", **PARTY, presenting=True, made_up_names=made_up_names).json()["code"]
    bot.call(f"/api/rooms/{code}/join", name="Just Sam")
    room = StoredRoom(code)
    room.connect(merlin, bot)
    room.send(bot, "guess", row=1, word=room.send(merlin, "start").round.answer)
    screen = serializer_for(store.read(code)).on_screen()
    results = merlin.get(f"/api/rooms/{code}/results").json()
    room.send(merlin, "kick", player=bot.player.pk)
    removed = serializer_for(store.read(code)).seen_by(merlin.player.pk)["removed"]
    for [line] in (screen["match"]["standings"], screen["scorecard"]["results"], results["players"], removed):
        assert line["nickname"].endswith(" (bot)")
