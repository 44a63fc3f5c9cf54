"""Asking for a member's place, and the owner's answer."""

import json
from datetime import timedelta

import pytest

from accounts.models import Block, Notice, Player
from accounts.services import delete_player, merge_guest, suspend_player
from clubs import places, tasks
from clubs.claims import services
from clubs.models import Claim, Club, Holder
from tests.support.challenges import news
from tests.support.clubs import answer, claim, found, join, let_in, page_of, play_daily, read, table
from tests.support.doors import sign_in, sign_up

ASKED = "Someone says they are Gran in “The Smiths”."
ENDED = "Your request to be Gran in “The Smiths” has ended without an answer."


@pytest.fixture
def club(merlin):
    return found(merlin)


@pytest.fixture
def gran(club, new_guest):
    return join(new_guest(), club, "Gran")


def claims(owner, club):
    return [each["nickname"] for each in read(owner, club)["claims"]]


def refusal(reply):
    return reply.json()["code"]


def test_a_claim_from_asking_to_agreement(merlin, club, gran, guest):
    elsewhere = found(merlin, "Elsewhere")
    join(gran, elsewhere, "Gran"), play_daily(gran, "2026-03-02", 3)
    for _ in range(2):
        assert claim(guest, club, " GRAN. ").json() == {"id": club["id"], "waiting": True}
    [asked] = read(merlin, club)["claims"]
    assert (list(asked), asked["nickname"], news(merlin)) == (["id", "nickname"], "Gran", [ASKED])
    assert "claims" not in read(gran, club)
    assert read(guest, club)["code"] == "not_found"
    assert json.loads(guest.get("/profile/data/").text)["club_claims"][0]["status"] == "waiting"
    assert [refusal(answer(each, club, "approve", asked["id"])) for each in (gran, guest)] == [
        *("not_allowed", "not_found")
    ]
    assert refusal(answer(merlin, elsewhere, "approve", asked["id"])) == "not_found"

    assert [answer(merlin, club, "approve", asked["id"]).json() for _ in range(2)] == [{}, {}]
    assert refusal(answer(merlin, club, "refuse", asked["id"])) == "not_found"
    assert table(guest, club) == table(gran, club) == [(1, "Gran", 4), (2, "Merlin", 0)]
    assert guest.get("/api/clubs").json() == [{"id": club["id"], "name": "The Smiths"}]
    assert (news(merlin), news(guest)) == ([], ["You are back in “The Smiths” as Gran."])
    assert "Another browser now counts as you" in news(gran)[0]
    assert claim(guest, club, "Gran").json() == {"id": club["id"], "waiting": False}


def test_a_refusal_is_told_and_she_can_ask_again(merlin, club, gran, guest):
    door, waiting = f"/k/{club['invite']}/", f"/clubs/{club['id']}/claim/"
    assert guest.post(door, {"name": "Gran", "claim": ""}).url == waiting
    assert {guest.get(path).url for path in (door, f"/clubs/{club['id']}/")} == {waiting}
    first = Claim.objects.get()
    assert f"<b>{first.number}</b>" in guest.get(waiting).text
    assert f"No. {first.number} says" in page_of(merlin, club)
    assert [answer(merlin, club, "refuse", first.pk).json() for _ in range(2)] == [{}, {}]
    assert news(guest) == ["The owner of “The Smiths” didn't agree that you are Gran."]
    assert "didn't agree" in guest.get(waiting).text
    assert guest.post(waiting).url == door
    claim(guest, club, "Gran")
    assert refusal(answer(merlin, club, "approve", first.pk)) == "not_found"
    assert (news(guest), claims(merlin, club)) == ([], ["Gran"])
    guest.post(waiting)
    assert news(merlin) == claims(merlin, club) == []


def test_what_cannot_be_claimed(merlin, morgana, club, gran, new_guest, stranger):
    guest, pupil, banned = new_guest(), new_guest(), join(new_guest(), club, "Rude")
    Player.objects.filter(pk=pupil.player.pk).update(pupil_of="1")
    suspend_player(banned.player)
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)
    for client, name, code in (
        *((guest, name, "not_allowed") for name in ("Merlin", "Rude")),
        *((guest, name, "not_found") for name in ("Nobody", "\0", "x" * 5000)),
        *((guest, name, "invalid") for name in (None, " ")),
        *((each, "Gran", "not_allowed") for each in (pupil, merlin)),
        (morgana, "Gran", "not_found"),
    ):
        assert refusal(claim(client, club, name)) == code, name
    assert refusal(pupil.call("/api/clubs/join", invite=club["invite"])) == "not_allowed"
    players = Player.objects.count()
    for door in (f"/k/{club['invite']}/", f"/clubs/{club['id']}/open/"):
        assert "Nobody here has that name" in stranger.post(door, {"name": "Nan", "claim": ""}).text
    # The link of a shared result lets nobody new in.
    stranger.post(f"/clubs/{club['id']}/open/", {"name": "Nan"})
    assert (Player.objects.count(), Claim.objects.count()) == (players, 0)


def test_a_full_club_takes_claims_and_a_closed_one_asks_for_a_card(
    merlin, club, gran, stranger, guest, monkeypatch
):
    monkeypatch.setattr(places, "MOST_MEMBERS", 2)
    doors = (f"/k/{club['invite']}/", f"/clubs/{club['id']}/open/", f"/clubs/{club['id']}/")
    assert all('name="claim"' in stranger.get(door).text for door in doors)
    let_in(guest, club, "Gran", merlin)
    Club.objects.update(link_open=False)
    for page in (stranger.get(door).text for door in doors):
        assert ('name="code"' in page, 'name="name"' in page) == (True, False)
    stranger.call("/api/guest")
    monkeypatch.undo()
    assert refusal(claim(stranger, club, "Gran")) == "not_allowed"
    assert refusal(stranger.call("/api/clubs/join", invite=club["invite"])) == "not_allowed"


ENDINGS = {
    "removed": lambda owner, club, gran, _: owner.call(
        f"/api/clubs/{club['id']}/members/{gran.player.pk}/remove"
    ),
    "deleted": lambda owner, club, gran, _: delete_player(gran.player),
    "suspended": lambda owner, club, gran, _: suspend_player(gran.player),
    "signs up": lambda owner, club, gran, _: sign_up(gran, "Granny"),
    "new link": lambda owner, club, *_: owner.call(f"/api/clubs/{club['id']}/invite"),
    "blocked": lambda owner, club, _, asker: Block.objects.create(blocker=owner.player, blocked=asker.player),
    "closed": lambda *_: (Club.objects.update(link_open=False), tasks.clean_up()),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_claim_that_cannot_stand_ends_and_says_so(merlin, club, gran, guest, ending):
    claim(guest, club, "Gran")
    asked = Claim.objects.get().pk
    ENDINGS[ending](merlin, club, gran, guest)
    assert (claims(merlin, club), news(merlin), news(guest)) == ([], [], [ENDED])
    assert refusal(answer(merlin, club, "approve", asked)) == "not_found"
    assert "has ended without an answer" in page_of(guest, club, "claim/")


@pytest.mark.parametrize("going", ["joins", "deleted", "suspended", "signs in as her"])
def test_a_claimant_who_goes_takes_the_question_along(merlin, club, gran, guest, going):
    claim(guest, club, "Gran")
    {
        "joins": lambda: join(guest, club, "Nan"),
        "deleted": lambda: delete_player(guest.player),
        "suspended": lambda: suspend_player(guest.player),
        "signs in as her": lambda: merge_guest(guest=guest.player, account=gran.player),
    }[going]()
    assert claims(merlin, club) == news(merlin) == news(gran) == []


def test_a_claim_expires_and_is_then_forgotten(merlin, club, gran, guest, time_machine):
    claim(guest, club, "Gran")
    time_machine.shift(timedelta(days=7, seconds=1))
    assert claims(merlin, club) == news(merlin) == []
    tasks.clean_up()
    assert news(guest) == [ENDED]
    time_machine.shift(timedelta(days=7))
    tasks.clean_up()
    assert not Claim.objects.exists()


def test_a_claim_follows_a_rename_a_new_owner_and_a_sign_in(merlin, morgana, club, gran, guest, new_account):
    join(morgana, club), claim(guest, club, "Gran"), new_account("Granny")
    gran.post(f"/clubs/{club['id']}/members/", {"name": "Secret"})
    assert news(merlin) == [ASKED.replace("Gran", "Secret")]
    assert "Secret" not in page_of(guest, club, "claim/")
    merlin.call(f"/api/clubs/{club['id']}/members/{morgana.player.pk}/hand-over")
    assert (news(merlin), ASKED.replace("Gran", "Secret") in news(morgana)) == ([], True)
    sign_in(guest, "Granny")
    assert "signed in as" in page_of(morgana, club)
    answer(morgana, club, "approve")
    assert [name for _, name, _ in table(guest, club)] == ["Merlin", "Morgana", "Secret"]


def test_a_club_that_is_taken_down_or_deleted(merlin, club, gran, new_guest, moderator):
    first, second = new_guest(), new_guest()
    claim(first, club, "Gran")
    for action in ("take_down", "restore"):
        moderator.post("/admin/clubs/club/", {"action": action, "_selected_action": [club["id"]]})
        assert news(merlin) == news(first) == []
    claim(second, club, "Gran")
    merlin.post(f"/clubs/{club['id']}/delete/")
    assert news(second) == ["“The Smiths” has been deleted by its owner."]
    assert second.get(f"/clubs/{club['id']}/claim/").status_code == 404


def test_a_flood_makes_one_notice_and_never_shuts_her_out(merlin, club, gran, new_guest, time_machine):
    def ask(address):
        time_machine.shift(1)
        services.ask(player := new_guest().player, club["id"], "Gran", address=address)
        return player

    for number in range(14):
        if number == 7:
            real = ask("home")
        ask("prankster")
    waiting = read(merlin, club)["claims"]
    assert (len(waiting), Claim.objects.get(pk=waiting[0]["id"]).player) == (5, real)
    assert news(merlin) == ["Several people are asking to get back into “The Smiths”."]
    assert Notice.objects.get(player=merlin.player).kind == ""
    others = " ".join(each["id"] for each in waiting[1:])
    merlin.post(f"/clubs/{club['id']}/claims/", {"refuse_all": others})
    assert (read(merlin, club)["claims"], news(merlin)) == (waiting[:1], [ASKED])


def test_gran2_becomes_gran_and_the_owner_can_undo_it(merlin, club, gran, guest, time_machine):
    play_daily(gran, "2026-03-02", 3)
    time_machine.shift(timedelta(days=1))
    play_daily(join(guest, club, "Gran 2"), "2026-03-03", 2)
    assert ['id="twin"' in page_of(each, club) for each in (guest, gran)] == [True, False]
    guest.post(f"/clubs/{club['id']}/open/", {"name": "Gran", "claim": ""})
    assert "would bring those games along" in page_of(merlin, club)
    answer(merlin, club, "approve")
    assert table(guest, club) == [(1, "Gran", 9), (2, "Merlin", 0)]
    assert "2 browsers" in page_of(merlin, club, "members/")

    def undo(by, whom):
        by.post(f"/clubs/{club['id']}/members/{whom.player.pk}/undo/")

    undo(gran, guest), undo(merlin, gran)
    assert Holder.objects.filter(member__name="Gran").count() == 2
    undo(merlin, guest)
    assert table(guest, club) == [(1, "Gran 2", 5), (2, "Gran", 4), (3, "Merlin", 0)]
    assert (news(gran), news(guest)) == ([], ["The owner of “The Smiths” no longer counts you as Gran."])


def test_a_claim_can_be_undone_after_a_merge_with_an_older_member(merlin, club, new_guest, time_machine):
    older = join(new_guest(), club, "Uncle")
    time_machine.shift(timedelta(hours=1))
    gran = join(new_guest(), club, "Gran")
    wrong = let_in(new_guest(), club, "Gran", merlin)
    older.call("/api/guest/resume", code=wrong.call("/api/me/link").json()["code"], merge=True)
    for each in (gran, wrong):
        merlin.post(f"/clubs/{club['id']}/members/{each.player.pk}/undo/")
    held = dict(Holder.objects.values_list("member__name", "player"))
    assert held == {"Merlin": merlin.player.pk, "Gran": gran.player.pk, "Uncle": wrong.player.pk}


def test_a_shared_daily_asks_an_unknown_browser_who_it_is(merlin, club, gran, stranger):
    game = play_daily(gran, "2026-03-02", 3)
    join(gran, found(merlin, "Sixes", length=6), "Gran")
    link = f"/clubs/{club['id']}/open/?date=2026-03-02"
    for path in (f"/games/{game['id']}/", f"/review/{game['id']}/"):
        page = gran.get(path).text
        assert (f'value="{link}"' in page, page.count("/open/?date=")) == (True, 1)
    assert gran.get(link).url == f"/clubs/{club['id']}/?date=2026-03-02"
    door = stranger.get(link).text
    assert all(way in door for way in ('name="claim"', "/me/", "/accounts/login/", game["share"]["path"]))
    assert "/daily/" not in stranger.get(f"/clubs/{club['id']}/open/?date=9999-01-01").text


@pytest.mark.parametrize("path", ["/", "/accounts/signup/", "/accounts/login/", "/profile/delete/"])
def test_a_guests_own_pages_call_her_by_her_name_in_the_club(gran, path):
    page = gran.get(path).text
    assert ("Gran" in page, gran.player.nickname in page) == (True, False)


def test_her_profile_does_too_and_says_who_sees_the_number(gran):
    page = gran.get("/profile/").text
    assert ">Gran</h1>" in page
    assert f"Outside your clubs, other players see you as {gran.player.nickname}." in page


def test_signing_out_other_browsers_says_where_one_still_counts(merlin, club, gran, guest):
    def is_warned(client):
        page = client.post("/profile/link/", {"renew": "", "sign_out_others": "on"}, follow=True).text
        return "Another browser still counts as you in “The Smiths”" in page

    assert not is_warned(gran)
    let_in(guest, club, "Gran", merlin)
    assert (is_warned(gran), is_warned(guest)) == (True, True)
