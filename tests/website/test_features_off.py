"""WIZORDLE_OFF. All is stored first, as on a site that has been running, and is then turned off."""

import json
import re
from datetime import timedelta
from html.parser import HTMLParser
from types import SimpleNamespace
from urllib.parse import urljoin, urlsplit

import pytest
import time_machine
from django.urls import resolve
from django.utils import timezone

from accounts.notices.models import Notice
from core.features import Feature
from core.refusals import Refusal
from game.duels import deadlines
from game.models import Pack, Result
from game.words.packs.shipped import load_shipped_packs
from leaderboard.ratings import replay
from leaderboard.rollup import roll_up
from rooms import matchmaking, store
from tests.support import challenges, clubs, duels, homework
from tests.support.boards import play, solo, win
from tests.support.friends import befriend
from tests.support.packs import table
from tests.support.parties import PARTY, event_in
from tests.support.races import vs_room
from tests.support.rooms import StoredRoom
from tests.support.words import MISSES
from website.access.features import is_turned_off

pytestmark = pytest.mark.usefixtures("words")

FIVE = ["vs", "duels", "challenges", "profiles", "packs"]
WORDS = {
    Feature.VS: r"\bvs\b|quick match",
    Feature.DUELS: r"duel",
    Feature.CHALLENGES: r"challeng",
    Feature.PROFILES: r"(public|their|view your) profile|what others see",
    Feature.PACKS: r"\bpacks?\b|paste yours|own words",
    Feature.RATINGS: r"\brat(ed|ings?)\b|strangers",
}
# These speak of what the reader has played or made.
PLAYERS_OWN_GAMES = ("stats", "history", "review", "game", "challenges", "event")
OFFER_THE_SITES_PACKS = ("parties", "new_event", "edit_event", "set_homework", "club")


class Page(HTMLParser):
    """Where it leads, and all that it says to a reader, a screen reader or a link's preview."""

    def __init__(self, path, html):
        super().__init__()
        self.path, self.links, self.forms, self.said, self._tag = path, set(), set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self._tag, attrs = tag, dict(attrs)
        self.said += [attrs.get(name) or "" for name in ("title", "aria-label", "placeholder", "content")]
        if tag in ("a", "form") and (target := attrs.get("href") or attrs.get("action")):
            (self.links if tag == "a" else self.forms).add(urljoin(self.path, target))

    def handle_data(self, data):
        if self._tag != "script":
            self.said.append(data)

    def handle_endtag(self, tag):
        self._tag = ""


def crawl(client, *starts):
    """Each page that links lead to. Of those that differ only in their query, the first two."""
    waiting, seen, visits = ["/", *starts], set(), []
    while waiting:
        address = waiting.pop().partition("#")[0]
        path = urlsplit(address).path
        if address in seen or visits.count(path) == 2 or not re.match("/(?!admin/|daily/.)", address):
            continue
        seen.add(address)
        visits.append(path)
        reply = client.get(address)
        assert reply.status_code < 400, address
        if reply.status_code == 302:
            waiting.append(reply["Location"])
        elif reply["Content-Type"].startswith("text/html"):
            yield (page := Page(address, reply.text))
            waiting += sorted(page.links)


def name_of(address):
    return resolve(urlsplit(address).path).view_name


def traces(client, *starts, has_played=False):
    found = set()
    for page in crawl(client, *starts):
        targets = (one for one in page.links | page.forms if one.startswith("/"))
        found |= {(page.path, one) for one in targets if is_turned_off(name_of(one))}
        for feature, pattern in WORDS.items():
            spared = (has_played and name_of(page.path) in PLAYERS_OWN_GAMES) or (
                feature is Feature.PACKS and name_of(page.path) in OFFER_THE_SITES_PACKS
            )
            if not (feature.is_on or spared):
                found |= {(page.path, text) for text in page.said if re.search(pattern, text, re.I)}
    return found


def race(room, winner, loser):
    room.send(winner, "start")
    answer = room.send(winner, "guess", row=1, word=MISSES[5][0])
    room.send(loser, "guess", row=2, word=MISSES[5][1])
    room.send(winner, "guess", row=2, word=answer.round.answer)


def tomorrow():
    return str(timezone.localdate() + timedelta(days=1))


@pytest.fixture
def stored(merlin, morgana):
    """Merlin has finished one of everything, and has another in play."""
    load_shipped_packs()
    befriend(merlin, morgana)
    race(room := vs_room(merlin, morgana), merlin, morgana)
    for client in (merlin, morgana):
        client.call(f"/api/rooms/{room.code}/leave")
    duels.solve(merlin)
    duels.solve(morgana, 40)
    duels.solve(merlin)
    win(morgana, challenges.begin(morgana, token := challenges.make(merlin, word="badger")))
    win(merlin, challenges.begin(merlin, challenges.make(morgana, word="weasel")))
    pack, club = homework.make_pack(merlin), clubs.found(merlin)
    win(merlin, merlin.call(f"/api/packs/{pack}/play").json())
    win(merlin, solo(merlin), 3)
    roll_up()
    replay.catch_up(seconds=5)
    return SimpleNamespace(
        pack=pack,
        club=club,
        challenge=token,
        homework=homework.set_homework(merlin, club, pack, tomorrow()),
        event=merlin.call("/api/events", **event_in(86400, pack=pack)).json()["id"],
        pack_board=merlin.call(f"/api/packs/{pack}/play").json(),
        challenge_board=challenges.begin(merlin, challenges.make(morgana, word="ferret")),
    )


@pytest.mark.parametrize("off", [*FIVE, "vs,duels", "duels,profiles", ",".join(FIVE)])
def test_no_page_leads_to_what_is_off_or_speaks_of_it(off, stored, settings, merlin, new_account, guest):
    newcomer, bot = new_account("Newcomer"), new_account("Golem", is_bot=True)
    for client in (newcomer, guest):
        win(client, solo(client), 2)
        clubs.join(client, stored.club, f"Member {client.player.pk}")
    boards = [f"/games/{game['id']}/" for game in (stored.pack_board, stored.challenge_board)]
    room = f"/r/{StoredRoom.hosted(newcomer).code}/"
    settings.FEATURES_OFF = off.split(",")
    assert traces(merlin, *boards, has_played=True) == set()
    for client in (newcomer, guest):
        assert traces(client, room, f"/e/{stored.event}/", "/offline/") == set()
    assert traces(bot) == set()
    description = guest.get("/manifest.webmanifest").json()["description"]
    assert ("strangers" in description) == Feature.RATINGS.is_on


def test_with_all_on_the_crawl_meets_every_feature(stored, merlin):
    pages = list(crawl(merlin))
    said = " ".join(text for page in pages for text in page.said)
    assert all(re.search(pattern, said, re.I) for pattern in WORDS.values())
    names = {name_of(page.path) for page in pages}
    assert {"duels", "challenge", "player", "pack", "rating_board", "set_homework", "review"} <= names


def test_the_apis_description_lacks_what_is_off(settings, stranger):
    def described():
        document = stranger.get("/api/openapi.json").json()
        return {*document["paths"], *document["x-sockets"]}

    whole = described()
    settings.FEATURES_OFF = FIVE
    assert whole - described() == {
        *("/api/match", "/api/queues", "/ws/rooms/{code}/aside/", "/api/duels", "/api/players/{player_id}"),
        *("/api/challenges", "/api/challenges/{challenge_id}", "/api/challenges/{challenge_id}/play"),
        *("/api/packs", "/api/packs/read", "/api/packs/{pack_id}", "/api/packs/{pack_id}/play"),
        *("/api/ratings", "/api/games/{game_id}/ratings"),
    }


def test_all_stays_in_the_download_and_comes_back(stored, settings, merlin):
    def download():
        return json.loads(merlin.get("/profile/data/").getvalue())

    def all_of_it():
        calls = ["duels", "notices", f"packs/{stored.pack}", f"challenges/{stored.challenge}"]
        calls += [f"players/{merlin.player.pk}", f"games/{stored.challenge_board['id']}"]
        return [merlin.get(f"/api/{call}").json() for call in calls]

    with time_machine.travel(timezone.now(), tick=False):
        before, copy = all_of_it(), download()
        assert {notice.kind for notice in Notice.objects.filter(player=merlin.player)} >= {
            "duels",
            "challenges",
        }
        settings.FEATURES_OFF = FIVE
        matchmaking.rearrange_rooms()
        deadlines.sweep()
        assert challenges.news(merlin) == []
        for part in ("results", "packs", "challenges", "duels", "rating", "rated_rounds"):
            assert download()[part] == copy[part]
            assert copy[part], part
        settings.FEATURES_OFF = []
        assert all_of_it() == before


def test_the_stats_keep_only_the_filters_that_have_games(stored, settings, merlin, guest):
    settings.FEATURES_OFF = FIVE
    for client, kept in ((merlin, {"vs", "duel"}), (guest, set())):
        assert {mode for mode, _ in client.get("/stats/").context["modes"]} & {"vs", "duel"} == kept


@pytest.mark.parametrize("phase", ["waiting", "starter", "playing"])
def test_a_vs_room_closes_at_no_cost(phase, settings, merlin, morgana, new_account):
    custom = StoredRoom.hosted(new_account("Nimue"))
    room = vs_room(merlin) if phase == "waiting" else vs_room(merlin, morgana)
    if phase != "waiting":
        room.send(merlin, "start")
    if phase == "playing":
        room.send(merlin, "guess", row=1, word=MISSES[5][0])
        room.send(merlin, "guess", row=2, word=MISSES[5][1])
    room.connect()
    settings.FEATURES_OFF = ["vs"]
    # Long enough for a seat to be lost, and with it the round.
    with time_machine.travel(timezone.now() + timedelta(minutes=4)):
        matchmaking.rearrange_rooms()
        replay.catch_up(seconds=5)
    assert store.read(room.code).room.closed
    assert not custom.room.closed
    assert list(Result.objects.values_list("finish", flat=True)) == ["void"] * 2 * (phase != "waiting")
    assert merlin.get("/api/rooms/current").status_code == 404
    assert merlin.get(f"/api/players/{merlin.player.pk}").json()["rating"] is None
    assert challenges.news(merlin) == [
        "The site has closed your room. A board that you hadn't finished doesn't count."
    ]
    assert traces(merlin, has_played=True) == set()


@pytest.mark.parametrize("first", ["sweep", "page", "guess"])
def test_a_duel_in_play_is_void(first, settings, merlin, morgana):
    duels.solve(morgana)
    game = play(merlin, duels.duel(merlin), MISSES[5][1])
    settings.FEATURES_OFF = ["duels"]
    assert "clock is running" not in merlin.get("/").text
    if first == "sweep":
        deadlines.sweep()
    elif first == "page":
        assert merlin.get(f"/games/{game['id']}/", follow=True).redirect_chain == [
            (f"/review/{game['id']}/", 302)
        ]
    else:
        merlin.call(f"/api/games/{game['id']}/leave")
    assert list(Result.objects.values_list("finish", flat=True)) == ["void", "void"]
    assert traces(merlin, has_played=True) == set()


def test_boards_in_play_and_homework_can_be_finished(stored, settings, merlin, morgana, guest):
    clubs.join(guest, stored.club, "Ann")
    settings.FEATURES_OFF = FIVE
    for game in (stored.pack_board, stored.challenge_board):
        assert win(merlin, game, 2)["status"] == "won"
    assert sorted(homework.play_words(guest, stored.homework)) == sorted(homework.WORDS)
    assert challenges.news(morgana) == []


def test_without_profiles_friends_are_found_and_ones_own_rating_is_told(stored, settings, merlin, morgana):
    settings.FEATURES_OFF = ["profiles"]
    assert [one["nickname"] for one in merlin.get("/api/players?nickname=Morg").json()] == ["Morgana"]
    round_id = Result.objects.filter(mode="vs").first().game_id
    assert not merlin.get(f"/api/games/{round_id}/rivals").json()[0]["has_profile"]
    changes = merlin.get(f"/api/games/{round_id}/ratings").json()["changes"]
    assert [one["id"] for one in changes if one["value"]] == [merlin.player.pk]


def test_a_profile_has_no_rating_where_nothing_is_rated(stored, settings, merlin):
    for off, rated in ((["vs"], True), (["duels"], True), (["vs", "duels"], False)):
        settings.FEATURES_OFF = off
        assert bool(merlin.get(f"/api/players/{merlin.player.pk}").json()["rating"]) == rated


def test_parties_and_homework_take_only_the_sites_packs(stored, settings, merlin, curator):
    staffs, unlisted = homework.make_pack(curator), homework.make_pack(curator, name="Draft")
    Pack.objects.filter(pk__in=[staffs, stored.pack]).update(status="published")
    settings.FEATURES_OFF = ["packs"]
    shipped = set(Pack.objects.filter(owner=None).values_list("pk", flat=True))
    assert set(merlin.get(f"/parties/?pack={stored.pack}").context["form"].pack_sizes) == shipped | {staffs}
    calls = {
        "/api/parties": PARTY,
        "/api/events": event_in(3600),
        f"/api/clubs/{stored.club['id']}/homework": {"due": tomorrow()},
    }
    for path, body in calls.items():
        for pack in (stored.pack, unlisted):
            assert merlin.call(path, **body, pack=pack).json()["code"] == "not_found"
        assert merlin.call(path, **body, pack=min(shipped)).status_code == 200


def test_no_form_takes_pasted_words(stored, settings, merlin):
    settings.FEATURES_OFF = ["packs"]
    party = PARTY | {"teams": 2, "role": "present", "list_language": "en"}
    new_homework = f"/clubs/{stored.club['id']}/homework/new/"
    for path, fields in (("/parties/", party), (new_homework, {"due": tomorrow()})):
        packs = Pack.objects.count()
        reply = merlin.post(path, fields | table("badger") | {"source": "paste"})
        assert list(reply.context["form"].errors) == ["source"]
        assert Pack.objects.count() == packs
        shipped = Pack.objects.filter(owner=None).first().pk
        assert merlin.post(path, fields | {"source": "pack", "pack": shipped}).status_code == 302


def test_an_event_on_a_players_pack_falls_back_on_the_sites_words(stored, settings, merlin):
    settings.FEATURES_OFF = ["packs"]
    merlin.call(f"/api/events/{stored.event}/open")
    code = merlin.get(f"/api/events/{stored.event}").json()["code"]
    assert StoredRoom(code).room.options.pack is None


def test_a_partys_round_on_a_players_pack_is_played_out(stored, settings, merlin, morgana):
    room = StoredRoom(merlin.call("/api/parties", **PARTY, pack=stored.pack).json()["code"])
    room.join(morgana)
    room.connect(merlin, morgana)
    answer = room.send(merlin, "start").round.answer
    settings.FEATURES_OFF = ["packs"]
    for client in (merlin, morgana):
        room.send(client, "guess", row=1, word=answer)
    assert list(Result.objects.filter(mode="party").values_list("finish", flat=True)) == ["solved"] * 2
    with pytest.raises(Refusal, match="These words can no longer be played here"):
        room.send(merlin, "start")
    room.send(merlin, "end_match")
    assert merlin.call(f"/api/rooms/{room.code}/options", **PARTY).status_code == 200


def test_the_admin_offers_nothing_that_is_off(stored, settings, admin_client):
    pages = (f"/admin/game/pack/{stored.pack}/change/", f"/admin/game/challenge/{stored.challenge}/change/")
    for off in ([], FIVE):
        settings.FEATURES_OFF = off
        assert ("/admin/game/challenge/" in admin_client.get("/admin/").text) == (not off)
        assert [("viewsitelink" in admin_client.get(page).text) for page in pages] == [not off] * 2
