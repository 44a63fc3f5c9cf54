"""Personal links and cards, through the API and the pages."""

import copy
import re

import pytest
import time_machine
from django.utils import timezone

from accounts import consumers, services
from accounts.links import resuming
from accounts.links.codes import looks_personal, symbols_in
from accounts.links.services import issue, replace_and_sign_out
from accounts.models import PersonalLink, Player
from accounts.services import suspend_player
from accounts.signals import browser_changes_hands
from clubs.models import Champion
from core.limits import Limit
from game.models import Result
from tests.conftest import ApiClient
from tests.support import challenges
from tests.support.boards import daily, play, solo, win
from tests.support.clubs import answer, claim, found, join
from tests.support.parties import PARTY
from tests.support.site import PASSWORD
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")

WRONG = "CDFH-JKMN-PQRT"
HOLDINGS = {
    "club": lambda guest, other: join(guest, found(other, "Chess"), "Gran"),
    "title": lambda guest, other: Champion.objects.create(
        club_id=found(other, "Chess")["id"], player=guest.player, start="2026-03-02", table="daily", points=6
    ),
    "pack": lambda guest, _: guest.call("/api/packs", name="Pets", words=[{"word": "cat"}]),
    "challenge": lambda guest, _: challenges.make(guest, word="otter"),
    "attempt": lambda guest, other: challenges.begin(guest, challenges.make(other, word="otter")),
    "party": lambda guest, _: guest.call("/api/parties", **PARTY),
    "queue": lambda guest, _: guest.call("/api/match"),
}


def code_of(client, **options):
    return client.call("/api/me/link", **options).json()["code"]


def resume(client, code, **options):
    return client.call("/api/guest/resume", code=code, **options)


def browser_of(code):
    client = ApiClient()
    assert resume(client, code).status_code == 200
    return client


def who(client):
    return client.get("/api/me").json().get("id")


def refusal(reply):
    return reply.json()["code"]


def sign_up(client):
    form = {"username": "Newcomer", "email": "new@example.org", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post("/accounts/signup/", form).status_code == 302


def answers(reply):
    return re.findall(r'name="answer" value="(\w+)"', reply.text)


@pytest.fixture
def club(merlin):
    return found(merlin, "Class 3")


@pytest.fixture
def new_pupil(club, new_guest):
    def make(name):
        client = join(new_guest(), club, name)
        client.player.pupil_of = club["id"]
        client.player.save()
        client.card = issue(client.player).code
        return client

    return make


@pytest.fixture
def amira(new_pupil):
    return new_pupil("Amira")


@pytest.fixture
def leavers():
    """The ids that `browser_changes_hands` has named."""
    ids = []

    def note(player, **_):
        ids.append(player.pk)

    browser_changes_hands.connect(note)
    yield ids
    browser_changes_hands.disconnect(note)


@pytest.mark.parametrize(
    "typed",
    [
        "c3hk-mptx-2568",
        " C3HK MPTX 2568 ",
        "c3hk–mptx—zsgb",
        "сзнк мртх 25б8",
        "Ｃ３ＨＫMPTX2568",
        "Mine: https://words.example.org/me/C3HK-MPTX-2568/?from=chat.",
        "https://chat.example.org/out?u=https%3A%2F%2Fwords.example.org%2Fme%2FC3HK-MPTX-2568%2F",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert (symbols_in(typed), looks_personal(typed)) == ("C3HKMPTX2568", True)


def test_a_rooms_code_or_link_is_not_taken_for_one():
    assert not any(map(looks_personal, ["K7MQ4", "k7 mq4", "wo.rd/r/K7MQ4/", "hello there", ""]))


def test_a_link_makes_any_browser_that_guest_until_the_next_one(guest, stranger, merlin):
    made = guest.post("/api/me/link", b"", content_type="application/json").json()
    assert made["link"] == f"http://testserver/me/{made['code']}/"
    assert resume(stranger, made["code"].lower()).json() == guest.get("/api/me").json()
    new = code_of(guest, key="a")
    assert code_of(guest, key="a") == new
    assert refusal(resume(ApiClient(), made["code"])) == "not_found"
    assert who(stranger) == who(guest) == who(browser_of(new)) == guest.player.pk
    assert refusal(merlin.call("/api/me/link")) == "not_allowed"
    download = guest.get("/profile/data/").text
    assert "personal_link" in download
    assert symbols_in(new) not in download.replace("-", "")


def test_a_guest_can_sign_out_their_other_browsers(guest):
    other = browser_of(code_of(guest))
    for _ in range(2):
        guest.post("/profile/link/", {"renew": "", "sign_out_others": "on", "key": "a"})
    assert (who(guest), who(other), Player.objects.get().generation) == (guest.player.pk, None, 1)
    assert PersonalLink.objects.get().code in guest.get("/profile/link/").text


def test_signing_the_others_out_is_no_repeat_of_a_plain_new_link(guest):
    other = browser_of(code_of(guest, key="one-form"))
    codes = {code_of(guest, key="one-form", sign_out_others=True) for _ in range(2)}
    assert (who(other), who(guest), len(codes)) == (None, guest.player.pk, 1)


def test_opening_a_link_changes_nothing_and_its_preview_has_no_name_or_code(amira, stranger):
    page = stranger.get(f"/me/{amira.card}/")
    head, body = page.text.split("</head>")
    assert ("Amira" in head, amira.card in head, "Amira" in body) == (False, False, True)
    assert (answers(page), who(stranger), Player.objects.count()) == (["tap"], None, 2)
    assert stranger.post("/me/", {"code": amira.card, "answer": "tap"}).url.startswith("/clubs/")
    assert stranger.get("/api/me").json() == {
        "id": amira.player.pk,
        "nickname": "Amira",
        "guest": True,
        "bot": False,
    }
    for path in (f"/me/{amira.card}/", f"/me/{WRONG}/", f"/me/{amira.card}/more", f"/ME/{amira.card}"):
        assert stranger.get(path)["Referrer-Policy"] == "strict-origin"


@pytest.mark.parametrize("door", ["/me/", "/r/"])
def test_a_typed_code_is_answered_in_place(door, amira, stranger):
    for typed in (amira.card.lower(), f"https://words.example.org/me/{amira.card}/"):
        assert answers(stranger.post(door, {"code": typed})) == ["tap"]
    assert "too short" in stranger.post(door, {"code": amira.card[:-2]}).text
    assert "mistyped" in stranger.post(door, {"code": WRONG}).text
    assert who(stranger) is None


@pytest.mark.parametrize("merge", [True, False])
def test_games_come_along_only_if_asked(merge, guest, new_guest, leavers):
    here = new_guest()
    win(here, solo(here))
    resume(here, code_of(guest), merge=merge)
    assert who(here) == guest.player.pk
    assert Result.objects.get().player == (guest if merge else here).player
    assert leavers == ([] if merge else [here.player.pk])


@pytest.mark.parametrize("holding", HOLDINGS)
def test_all_that_a_guest_holds_passes_to_another_guest_but_never_to_a_pupil(
    holding, new_guest, amira, morgana
):
    here, target = new_guest(), new_guest()
    HOLDINGS[holding](here, morgana)
    assert refusal(resume(here, amira.card, merge=True)) == "not_allowed"
    assert answers(here.post("/me/", {"code": amira.card, "answer": "same"})) == ["saved"]
    assert (who(here), resuming.has_played(target.player)) == (here.player.pk, False)
    resume(here, code_of(target), merge=True)
    assert resuming.holds_more_than_boards(target.player)
    assert not Player.objects.filter(pk=here.player.pk).exists()


def test_the_page_asks_whether_it_is_the_same_person(guest, new_guest):
    here, code, today = new_guest(), code_of(guest), timezone.localdate()
    play(guest, daily(guest, today), MISSES[5][0])
    win(here, daily(here, today), 2)
    assert answers(here.get(f"/me/{code}/")) == answers(here.post(f"/me/{code}/")) == ["same", "other"]
    landed = here.post("/me/", {"code": code, "answer": "same"}, follow=True)
    assert "further on stands" in landed.text
    assert (Player.objects.get(), Result.objects.get().player) == (guest.player, guest.player)
    assert here.post("/me/", {"code": code, "answer": "same"}).url == "/"


def test_someone_else_is_first_given_a_link_of_their_own(guest, new_guest):
    here, code = new_guest(), code_of(guest)
    win(here, solo(here))
    pages = [here.post("/me/", {"code": code, "answer": "other"}).text for _ in range(2)]
    theirs = PersonalLink.objects.get(player=here.player).code
    assert all(theirs in page for page in pages)
    assert who(here) == here.player.pk
    here.post("/me/", {"code": code, "answer": "saved"})
    assert (who(here), who(browser_of(theirs))) == (guest.player.pk, Result.objects.get().player_id)


def test_an_account_is_signed_out_and_never_merged(guest, merlin, new_guest, with_mail, leavers):
    waiting, code = new_guest(), code_of(guest)
    sign_up(waiting)
    assert refusal(waiting.call("/api/me/link")) == "not_allowed"
    for client in (merlin, waiting):
        win(client, solo(client))
        assert "out of this browser" in client.get(f"/me/{code}/").text
        resume(client, code, merge=True)
        assert (who(client), client.player.results.count()) == (guest.player.pk, 1)
    assert leavers == [merlin.player.pk, waiting.player.pk]


def test_a_pupil_merges_into_nobody(amira, new_pupil, guest, leavers):
    ben = new_pupil("Ben")
    win(amira, solo(amira))
    for code in (ben.card, code_of(guest)):
        resume(browser_of(amira.card), code, merge=True)
    amira.post("/accounts/login/", {"login": "Merlin", "password": PASSWORD})
    assert amira.get("/api/me").json()["nickname"] == "Merlin"
    amira.post("/accounts/logout/")
    assert (who(amira), Result.objects.get().player) == (None, amira.player)
    assert leavers == [*[amira.player.pk] * 3, Player.objects.get(username="Merlin").pk]


def test_a_guest_with_only_boards_may_bring_them_to_a_card(amira, guest):
    win(guest, solo(guest))
    assert "gave you this card" in guest.get(f"/me/{amira.card}/").text
    resume(guest, amira.card, merge=True)
    assert Result.objects.get().player == amira.player


def test_nothing_of_another_club_comes_along_to_a_card(amira, guest, new_guest, morgana):
    chess = found(morgana, "Chess")
    join(new_guest(), chess, "Gran")
    claim(guest, chess, "Gran")
    answer(morgana, chess, "refuse")
    assert resume(guest, amira.card, merge=True).status_code == 200
    assert chess["invite"] not in amira.post(f"/clubs/{chess['id']}/claim/").url
    assert not any("Chess" in amira.get(path).text for path in ("/", "/api/notices"))


def test_not_you_leaves_a_pupil_and_nobody_else(amira, guest, leavers):
    game, copied = solo(amira), ApiClient()
    copied.cookies = copy.deepcopy(amira.cookies)
    for path in ("/", "/help/", "/accounts/signup/", f"/games/{game['id']}/"):
        assert re.search(r"Amira.*Not you\?", amira.get(path).text, re.DOTALL)
    assert "card stops working" in amira.get("/accounts/signup/").text
    assert "Not you?" not in guest.get("/").text
    for client in (amira, amira, guest):
        assert client.post("/profile/not-you/").url == "/me/"
    assert (who(amira), who(copied), who(guest), leavers) == (None, None, guest.player.pk, [amira.player.pk])


def test_a_pupil_stays_inside_their_class(amira, merlin, morgana):
    for path, body in (("/api/match", {}), ("/api/me/link", {}), ("/api/me", {"nickname": "Amira2"})):
        assert refusal(amira.call(path, **body)) == "not_allowed"
    assert amira.post("/profile/delete/", {"sure": "on"}).url == "/profile/"
    outside = challenges.make(morgana, word="otter")
    assert refusal(amira.call(f"/api/challenges/{outside}/play")) == "not_allowed"
    assert "your own class" in amira.post(f"/c/{outside}/").text
    challenges.begin(morgana, challenges.make(amira, word="heron"))
    assert refusal(morgana.call("/api/challenges", word="cat", to=amira.player.pk)) == "not_found"
    party = merlin.call("/api/parties", **PARTY).json()["code"]
    assert 'value="Amira"' in amira.get(f"/r/{party}/").text
    inside = challenges.make(merlin, word="otter")
    assert 'name="nickname"' not in amira.get(f"/c/{inside}/").text
    challenges.begin(amira, inside)
    challenges.make(merlin, word="cat", to=amira.player.pk)


@pytest.mark.parametrize("cause", ["a sign-up", "a sign-up by mail", "a new card"])
def test_no_link_browser_or_ticket_outlasts(cause, amira, request):
    other, lost_reply = browser_of(amira.card), ApiClient()
    lost_reply.get("/me/")
    cookies = copy.deepcopy(lost_reply.cookies)
    lost_reply.post("/me/", {"code": amira.card, "answer": "tap"})
    lost_reply.cookies = cookies
    if cause == "a new card":
        assert who(browser_of(replace_and_sign_out(amira.player).code)) == amira.player.pk
    else:
        if "mail" in cause:
            request.getfixturevalue("with_mail")
        sign_up(amira)
        stored = Player.objects.get(username="Newcomer")
        assert (who(amira), stored.has_card, stored.is_pupil) == (amira.player.pk, False, "mail" in cause)
    lost_reply.get("/")
    assert (who(other), who(lost_reply), refusal(resume(other, amira.card))) == (None, None, "not_found")
    suspend_player(Player.objects.get(pk=amira.player.pk))
    assert other.get("/").status_code == 200


@pytest.mark.parametrize("cause", ["sign-up", "signing the others out", "a lost broadcast", "another link"])
def test_the_sockets_of_a_browser_that_is_ended_close(cause, local_site, monkeypatch):
    first, second = local_site.guest(), local_site.visitor()
    second.post("/api/guest/resume", code=code_of(first.client)).raise_for_status()
    kept, ended = (each.socket("/ws/friends/") for each in (first, second))
    for socket in (kept, ended):
        socket.receive("notices")
    if cause == "sign-up":
        sign_up(first.client)
    elif cause == "another link":
        resume(second.client, code_of(local_site.guest().client))
    elif cause == "a lost broadcast":
        monkeypatch.setattr(services, "recheck_sockets", lambda _: None)
        code_of(first.client, sign_out_others=True)
        local_site.run(consumers.recheck_sessions())
    else:
        code_of(first.client, sign_out_others=True)
    assert ended.close_code() == 4401
    if cause != "sign-up":
        kept.send("ping")
        assert kept.receive("pong")


def test_no_link_opens_or_escapes_a_suspension(guest, new_guest, merlin, stranger):
    own, anothers = code_of(guest), code_of(new_guest())
    suspend_player(guest.player)
    assert refusal(resume(stranger, own)) == refusal(resume(guest, anothers)) == "not_allowed"
    assert guest.post("/me/", {"code": anothers, "answer": "tap"}).status_code == 403
    guest.post("/profile/not-you/")
    guest.post("/accounts/login/", {"login": "Merlin", "password": PASSWORD})
    assert refusal(resume(guest, anothers)) == "not_allowed"
    Player.objects.update(is_active=True)
    assert who(browser_of(own)) == guest.player.pk


def test_wrong_codes_are_limited_by_every_way_in(guest, stranger, monkeypatch):
    assert resuming.WRONG_CODES.count >= 5 * 1000
    monkeypatch.setattr(resuming, "WRONG_CODES", Limit("test", 4, 3600, "Too many wrong codes."))
    code = code_of(guest)

    def attempts(code, network):
        # Each from another /64.
        addresses = ({"REMOTE_ADDR": f"2001:db8:{network}:{number}::1"} for number in range(4))
        replies = (
            stranger.get(f"/me/{code}/", **next(addresses)),
            stranger.post("/me/", {"code": code}, **next(addresses)),
            stranger.post("/r/", {"code": code}, **next(addresses)),
            stranger.post("/api/guest/resume", {"code": code}, "application/json", **next(addresses)),
        )
        return {reply.status_code for reply in replies}

    with time_machine.travel(timezone.now(), tick=False):
        found = [attempts(*each) for each in ((code, 1), (WRONG, 1), (code, 1), (code, 2))]
    assert found == [{200}, {404}, {429}, {200}]


def test_a_guest_with_something_to_lose_is_offered_a_link_once_and_not_in_play(guest, amira, new_guest, club):
    def offered(client, **headers):
        return 'id="keep-place"' in client.get("/", headers=headers).text

    for _ in range(3):
        assert not offered(guest)
        win(guest, solo(guest))
    game = solo(guest)
    assert not offered(guest)
    win(guest, game)
    assert [offered(guest, x_following="yes"), offered(guest), offered(guest)] == [False, True, False]
    with_link = join(new_guest(), club, "Gran")
    code_of(with_link)
    assert [offered(amira), offered(with_link)] == [False, False]
