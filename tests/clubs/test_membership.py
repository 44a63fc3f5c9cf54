import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission

from accounts.models import Block, Player
from accounts.services import delete_player
from accounts.tasks import clean_up
from clubs import places, services
from clubs.champions import settle_all
from clubs.models import Champion, Club, Member
from game.models import Game
from tests.pages import without_tokens
from tests.support.clubs import found, join, page_of, play_daily, read, table
from tests.support.doors import sign_in, sign_up


def refusal(reply):
    return reply.status_code, reply.json()["code"]


def owner_of(club):
    return Member.objects.get(club=club["id"], is_owner=True).name


def test_founding(merlin, guest, stranger):
    club = found(merlin, "  The\n Smiths ", key="k")
    assert found(merlin, key="k") == club
    seen = read(merlin, club)
    assert [seen[name] for name in ("name", "start", "end", "length", "tz", "boards")] == [
        *("The Smiths", "2026-03-02", "2026-03-08", 5, "UTC", None)
    ]
    assert seen["table"] == [{"id": merlin.player.pk, "nickname": "Merlin", "points": 0, "place": 1}]
    monthly = read(merlin, found(merlin, season="month", length=6, tz="Pacific/Auckland"))
    assert (monthly["date"], monthly["start"], monthly["end"]) == ("2026-03-03", "2026-03-01", "2026-03-31")

    assert refusal(guest.call("/api/clubs", name="Mine")) == (403, "not_allowed")
    assert refusal(stranger.call("/api/clubs", name="Mine")) == (401, "signed_out")
    for wrong in (
        *({"name": name} for name in ("", "\u200d", "x" * 61, "The xxxxx club", "Fuckers")),
        *({"length": 7}, {"season": "day"}, {"tz": "Mars/Olympus"}),
    ):
        assert refusal(merlin.call("/api/clubs", **{"name": "Fine"} | wrong)) == (400, "invalid"), wrong
    for date in ("soon", "0001-01-01", "9999-12-31", "2026-02-30"):
        assert read(merlin, club, date)["code"] == "invalid"
    assert Club.objects.count() == 2


@pytest.mark.parametrize(
    "name", ["Book club", "Class 4B", "Les Dupont", "Sussex Spellers", "李家 🎉", "Team 2026"]
)
def test_ordinary_names_for_a_club(merlin, name):
    assert read(merlin, found(merlin, name))["name"] == name


def test_a_key_is_its_founders_own(merlin, morgana):
    club = found(merlin, key="1")
    assert found(join(morgana, club), key="1") != club


def test_names_at_the_door(merlin, new_guest):
    club = found(merlin)
    jurgen, nameless, late = join(new_guest(), club, " Jürgen "), join(new_guest(), club), new_guest()
    join(jurgen, club, "Again")
    for name in ("JÜRGEN", "merlin", "", "x" * 21, "fuck"):
        assert refusal(late.call("/api/clubs/join", invite=club["invite"], name=name)) == (400, "invalid")
    assert {name for _, name, _ in table(merlin, club)} == {"Merlin", "Jürgen", nameless.player.nickname}


def test_one_link_leads_to_todays_puzzle(merlin, stranger):
    club = found(merlin, length=6)
    link = f"/k/{club['invite']}/"
    assert 'og:title" content="Join The Smiths"' in stranger.get(link).text
    stranger.cookies["zone"] = "660:Australia/Sydney"
    refused = stranger.post(link, {"name": "MERLIN"}).text
    assert "already has that name" in refused
    assert 'value="MERLIN"' in refused
    assert "Is that you?" in refused
    for name in ("x" * 21, "\x00", " "):
        assert "Is that you?" not in stranger.post(link, {"name": name}).text
    assert Player.objects.count() == 1

    reply = stranger.post(link, {"name": "Gran"})
    game = Game.objects.get()
    assert (reply.url, str(game.daily_date), game.length) == (f"/games/{game.pk}/", "2026-03-03", 6)
    assert stranger.get(link).url == stranger.post(link, {"name": "Gran"}).url == f"/clubs/{club['id']}/"
    stranger.get(link, follow=True, headers={"X-Following": "yes"})
    assert ["on a new phone" in page_of(stranger, club) for _ in range(2)] == [True, False]
    assert "on a new phone" not in page_of(merlin, club)


def test_a_replaced_link_and_a_block_look_alike(merlin, morgana, new_guest):
    club = found(merlin)
    gran, late = join(new_guest(), club, "Gran"), new_guest()
    replace = f"/api/clubs/{club['id']}/invite"
    assert refusal(gran.call(replace)) == (403, "not_allowed")
    new = merlin.call(replace).json()["invite"]
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)

    dead, blocked = (
        late.call("/api/clubs/join", invite=club["invite"]),
        morgana.call("/api/clubs/join", invite=new),
    )
    assert (dead.status_code, dead.json()) == (404, blocked.json())
    pages = {without_tokens(morgana.get(f"/k/{invite}/").text) for invite in (new, club["invite"])}
    assert len(pages) == 1
    assert morgana.post(f"/k/{new}/", {"name": "Mo"}).status_code == 404
    join(late, club | {"invite": new})
    assert len(table(gran, club)) == 3


def test_removing_and_handing_over(merlin, morgana, guest):
    club = found(merlin)
    join(morgana, club), join(guest, club, "Gran")

    def act(client, other, verb):
        return client.call(f"/api/clubs/{club['id']}/members/{other.player.pk}/{verb}").status_code

    assert [act(morgana, guest, "remove"), act(morgana, morgana, "hand-over")] == [403, 403]
    morgana.post(f"/clubs/{club['id']}/delete/")
    morgana.post(f"/clubs/{club['id']}/settings/", {"name": "Mine", "tz": "UTC"})
    assert read(merlin, club)["name"] == "The Smiths"
    assert [act(merlin, merlin, "remove"), act(merlin, morgana, "hand-over")] == [403, 200]
    assert morgana.get("/api/notices").json()[0]["text"] == "You are now the owner of “The Smiths”."
    assert act(merlin, guest, "remove") == 403

    morgana.post(f"/clubs/{club['id']}/members/{guest.player.pk}/remove/", {"new_link": "on"})
    assert read(guest, club)["code"] == "not_found"
    assert guest.call("/api/clubs/join", invite=club["invite"]).status_code == 404
    morgana.post(f"/clubs/{club['id']}/delete/")
    assert not Club.objects.exists()
    assert morgana.get("/api/notices").json() == []


def test_who_takes_over(merlin, new_account, new_guest, time_machine):
    club, members = found(merlin), {"Merlin": merlin}
    for name, client in (
        ("Gran", new_guest()),
        ("Zed", new_account("Zedekiah")),
        ("Al", new_account("Alfred")),
    ):
        time_machine.shift(60)
        members[name] = join(client, club, name)
    delete_player(merlin.player)
    assert owner_of(club) == "Zed"
    members["Zed"].call(f"/api/clubs/{club['id']}/leave")
    assert owner_of(club) == "Al"
    members["Al"].post(f"/clubs/{club['id']}/leave/")
    assert owner_of(club) == "Gran"
    delete_player(members["Gran"].player)
    assert not Club.objects.exists()


def test_renames(merlin, morgana, guest):
    club = found(merlin)
    join(morgana, club, "Mum"), join(guest, club, "Gandalf")
    merlin.call("/api/me", nickname="Emrys"), morgana.call("/api/me", nickname="LeFay")
    assert [name for _, name, _ in table(guest, club)] == ["Emrys", "Gandalf", "Mum"]
    assert merlin.call("/api/me", nickname="gandalf").status_code == 200
    assert "already has" in morgana.post(f"/clubs/{club['id']}/members/", {"name": "emrys"}).text
    morgana.post(f"/clubs/{club['id']}/members/", {"name": "Mam"})
    assert [name for _, name, _ in table(guest, club)] == ["Emrys", "Gandalf", "Mam"]


def test_membership_follows_a_guest(merlin, morgana, new_guest):
    club = found(merlin)
    gran, mo = join(new_guest(), club, "Gran"), join(new_guest(), club)
    play_daily(gran, "2026-03-02", 2), play_daily(mo, "2026-03-02", 3)
    sign_up(gran, "Granny"), sign_in(mo, "Morgana")
    assert table(gran, club) == table(morgana, club) == [(1, "Gran", 5), (2, "Morgana", 4), (3, "Merlin", 0)]


def test_a_guest_signs_in_to_a_member(merlin, guest, time_machine):
    club = found(merlin)
    join(guest, club, "Me again")
    merlin.call(f"/api/clubs/{club['id']}/members/{guest.player.pk}/hand-over")
    play_daily(merlin, "2026-03-02", 6), play_daily(guest, "2026-03-02", 1)
    time_machine.move_to("2026-03-03T12:00Z")
    play_daily(guest, "2026-03-03", 3)
    time_machine.move_to("2026-03-10T12:00Z")
    settle_all()
    sign_in(guest, "Merlin")
    settle_all()
    # The account's own board of the 2nd stands.
    assert table(merlin, club, "2026-03-02") == [(1, "Merlin", 5)]
    assert owner_of(club) == "Merlin"
    assert list(Champion.objects.values_list("player", "name")) == [(merlin.player.pk, "Merlin")]


def test_signing_in_gets_round_neither_a_block_nor_the_limit(
    merlin, morgana, new_account, new_guest, monkeypatch
):
    club = found(merlin)
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)
    found(new_account("Joiner"))
    blocked, busy = join(new_guest(), club), join(new_guest(), club)
    monkeypatch.setattr(places, "MOST_CLUBS", 1)
    sign_in(blocked, "Morgana"), sign_in(busy, "Joiner")
    assert table(merlin, club) == [(1, "Merlin", 0)]


def test_the_limits(merlin, morgana, guest, stranger):
    clubs = [found(merlin) for _ in range(20)]
    assert "You can be in 20 clubs" in merlin.call("/api/clubs", name="More").json()["message"]
    assert refusal(merlin.call("/api/clubs/join", invite=found(morgana)["invite"])) == (403, "not_allowed")
    for number in range(199):
        services.join(Player.objects.create(username=f"member{number}"), clubs[0]["invite"])
    assert refusal(guest.call("/api/clubs/join", invite=clubs[0]["invite"])) == (403, "not_allowed")
    door = stranger.get(f"/k/{clubs[0]['invite']}/").text
    assert "This club is full" in door
    assert "Join and play" not in door


def test_an_idle_guest_member_is_kept_for_a_year(merlin, new_guest, time_machine):
    member, idler = join(new_guest(), found(merlin)), new_guest()
    for days, kept in ((364, {member.player.pk}), (2, set())):
        time_machine.shift(timedelta(days=days))
        clean_up()
        assert (
            {*Player.objects.filter(is_guest=True).values_list("pk", flat=True)} == kept != {idler.player.pk}
        )


def test_the_download_and_deletion(merlin, guest, time_machine):
    club = found(merlin)
    play_daily(join(guest, club, "Gran"), "2026-03-02", 2)
    time_machine.move_to("2026-03-10T12:00Z")
    settle_all()
    download = guest.get("/profile/data/").text
    held = json.loads(download)
    assert [(each["name"], each["your_name"]) for each in held["clubs"]] == [("The Smiths", "Gran")]
    assert [(each["start"], each["points"]) for each in held["club_titles"]] == [("2026-03-02", 5)]
    assert "Merlin" not in download
    delete_player(guest.player)
    assert read(merlin, club)["champions"][0]["nickname"] == "A former player"
    assert "Gran" not in page_of(merlin, club, date="2026-03-02")


def test_moderators_rename_and_take_down(merlin, guest, new_guest, moderator):
    club = found(merlin, "Rude")
    join(guest, club, "Ruder")
    assert "Rude" in moderator.get("/admin/clubs/club/", {"q": club["invite"]}).text
    assert "Ruder" in moderator.get("/admin/clubs/member/", {"q": club["id"]}).text
    change = f"/admin/clubs/club/{club['id']}/change/"
    assert "2 members" in moderator.get(change).text
    moderator.post(change, {"name": "Polite"})
    member = f"/admin/clubs/member/{Member.objects.get(name='Ruder').pk}/change/"
    assert "already has that name" in moderator.post(member, {"name": "merlin"}).text
    moderator.post(member, {"name": "Politer"})
    assert (read(guest, club)["name"], table(guest, club)[1][1]) == ("Polite", "Politer")

    def act(action):
        moderator.post("/admin/clubs/club/", {"action": action, "_selected_action": [club["id"]]})

    act("take_down")
    assert read(merlin, club)["code"] == "not_found"
    assert "taken down" in page_of(merlin, club)
    assert "Polite" not in merlin.get("/").text
    assert new_guest().get(f"/k/{club['invite']}/").status_code == 404
    guest.post(f"/clubs/{club['id']}/leave/")
    act("restore")
    assert table(merlin, club) == [(1, "Merlin", 0)]


def test_deleting_the_owner_in_the_admin_passes_the_club_on(merlin, guest, moderator):
    club = found(merlin)
    join(guest, club, "Gran")
    moderator.player.user_permissions.add(Permission.objects.get(codename="delete_member"))
    moderator.post(f"/admin/clubs/member/{Member.objects.get(is_owner=True).pk}/delete/", {"post": "yes"})
    assert owner_of(club) == "Gran"


def test_the_forms_show_what_the_services_refuse(merlin):
    fine = {"name": "Us", "tz": "UTC", "length": 5, "season": "week"}
    for wrong, said in (({"name": "x" * 61}, "1 to 60 characters"), ({"own_name": "x" * 21}, "20")):
        [error] = merlin.post("/clubs/", fine | wrong).context["form"].non_field_errors()
        assert said in error
    assert not Club.objects.exists()
    page = merlin.post("/clubs/", fine).url
    assert Member.objects.get().name == "Merlin"
    assert "Give a time" in merlin.post(f"{page}settings/", fine | {"meeting_day": 0}).text
    assert merlin.post(f"{page}settings/", fine | {"meeting_time": "18:30"}).url == page
    assert Club.objects.get().meeting_time is None


def test_attempts_to_join_are_limited_by_page_and_by_call_together(merlin, morgana, guest, monkeypatch):
    monkeypatch.setattr(services, "JOINS_PER_ADDRESS", replace(services.JOINS_PER_ADDRESS, count=1))
    club = found(merlin)
    assert morgana.post(f"/k/{club['invite']}/").status_code == 302
    assert refusal(guest.call("/api/clubs/join", invite=club["invite"])) == (429, "rate_limited")
