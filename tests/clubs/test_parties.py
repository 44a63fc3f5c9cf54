from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts.links.services import issue
from accounts.models import Block, Player
from clubs import parties, services
from clubs.champions import settle_all
from clubs.models import Champion
from core.refusals import Refusal
from game.models import Pack
from rooms import seats
from rooms.models import RoomRow, SeatRow
from tests.support.clubs import found, join, page_of, play_round, play_together, read, table
from tests.support.homework import set_homework
from tests.support.parties import PARTY
from tests.support.words import MISSES


def news(client):
    return [notice["text"] for notice in client.get("/api/notices").json()]


def test_the_party_from_opening_to_its_champion(merlin, morgana, new_guest, time_machine):
    club = found(merlin, length=4, tz="Pacific/Auckland")
    gran, outsider = join(new_guest(), club, "Gran"), new_guest()
    join(morgana, club)
    # Sunday in UTC, and already the next season in Auckland.
    time_machine.move_to("2026-03-08T20:00Z")
    room = play_together(gran, club)
    assert (news(gran), news(merlin)) == ([], ["“The Smiths” has a party open."])
    assert all("Party open" in text for text in (merlin.get("/").text, page_of(merlin, club)))
    assert merlin.post(f"/clubs/{club['id']}/party/").url == f"/r/{room.code}/"
    assert play_together(gran, club).code == read(merlin, club)["party"] == room.code
    assert outsider.call(f"/api/clubs/{club['id']}/party").status_code == 404
    room.join(outsider)
    assert ([seat.who.nickname for seat in room.room.seats][:2], room.room.options.length) == (
        ["Gran", "Merlin"],
        4,
    )
    assert news(merlin) == []
    assert ["The Smiths" in each.get(f"/r/{room.code}/").text for each in (gran, outsider)] == [True, False]

    play_round(room, gran, outsider, merlin, gran)
    play_round(room, gran, gran, row=2, missing=[merlin])
    expected = [(1, "Gran", 15), (2, "Merlin", 8), (3, "Morgana", 0)]
    assert table(morgana, club, which="party_table") == expected
    assert {line[2] for line in table(merlin, club) + table(merlin, club, "2026-03-08", "party_table")} == {0}
    assert "party table, 9–15 March 2026\n\n🥇 Gran: 15 points" in page_of(merlin, club)

    assert news(morgana)
    for client in (gran, merlin, outsider):
        seats.leave(client.player, room.code)
    assert (news(morgana), read(merlin, club)["party"]) == ([], None)
    time_machine.move_to("2026-03-16T13:00Z")
    settle_all()
    assert list(Champion.objects.values_list("table", "name", "points")) == [("party", "Gran", 15)]


def test_a_member_who_comes_in_by_the_code_loses_the_notice(merlin, morgana, guest):
    club, other = found(merlin), found(morgana, "Other")
    for each in (morgana, guest):
        join(each, club)
    join(guest, other)
    room = play_together(merlin, club)
    play_together(morgana, other)
    room.join(guest)
    assert news(guest) == ["“Other” has a party open."]
    assert news(morgana) == ["“The Smiths” has a party open."]


def test_the_page_names_only_those_who_are_connected_to_the_party(merlin, morgana, guest):
    club = found(merlin)
    join(morgana, club)
    room = play_together(merlin, club)
    play_together(join(guest, club, "Gran"), club)
    for connected, said in (
        ((merlin, guest), "<bdi>Gran</bdi> and <bdi>Merlin</bdi> are in it"),
        ((guest,), "</span> <bdi>Gran</bdi> is in it"),
        ((), "No member is there just now"),
    ):
        room.connect(*connected)
        assert said in page_of(morgana, club)


def test_the_page_asks_before_a_seat_elsewhere_is_given_up(merlin):
    club = found(merlin)
    press = f"/clubs/{club['id']}/party/"
    code = merlin.call("/api/parties", **PARTY, presenting=True).json()["code"]
    assert "give up your seat" in merlin.post(press).text
    assert merlin.get("/api/rooms/current").json()["code"] == code
    assert merlin.post(press, {"leaving": code}).url == f"/r/{read(merlin, club)['party']}/"
    assert merlin.post(press).url == f"/r/{read(merlin, club)['party']}/"


def party_points(client, club):
    return {name: points for _, name, points in table(client, club, which="party_table") if points}


def test_a_later_party_with_the_same_code_is_not_the_clubs(merlin, morgana, monkeypatch):
    monkeypatch.setattr(seats, "code_from", lambda seed: "K7MQ4")
    club = found(merlin)
    room = play_together(merlin, club)
    play_together(join(morgana, club), club)
    play_round(room, merlin, merlin, missing=[morgana])
    for client in (merlin, morgana):
        seats.leave(client.player, room.code)
    RoomRow.objects.all().delete()
    assert merlin.call("/api/parties", **PARTY).json()["code"] == room.code
    room.join(morgana)
    play_round(room, merlin, merlin, missing=[morgana])
    assert (read(merlin, club)["party"], party_points(merlin, club)) == (None, {"Merlin": 9})


def test_a_round_counts_only_if_two_members_guessed_in_it(merlin, morgana, guest):
    club = found(merlin)
    room = play_together(merlin, club)
    play_round(room, merlin, merlin)
    room.join(guest)
    play_together(join(morgana, club), club)
    play_round(room, merlin, merlin, guest)
    assert party_points(merlin, club) == {}
    assert "A round counts if two members guessed in it" not in page_of(merlin, club)

    # One who guesses and goes has guessed, and the round stands when they leave the club too.
    answer = room.send(merlin, "start").round.answer
    room.send(morgana, "guess", row=1, word=MISSES[5][0])
    room.send(morgana, "leave")
    for client in (merlin, guest):
        room.send(client, "guess", row=1, word=answer)
    morgana.call(f"/api/clubs/{club['id']}/leave")
    assert party_points(merlin, club) == {"Merlin": 9}
    assert "A round counts if two members guessed in it" in page_of(merlin, club)


def test_only_a_round_that_counted_is_said_to_count(merlin, morgana, guest):
    def review(client):
        return client.get(f"/review/{client.player.results.latest('pk').game_id}/").text

    club = found(merlin)
    room = play_together(merlin, club)
    play_round(room, merlin, merlin)
    assert "</a> if two members guess in it" in merlin.get(f"/r/{room.code}/").text
    assert "The Smiths" not in review(merlin)
    room.join(guest)
    play_together(join(morgana, club), club)
    play_round(room, merlin, merlin, morgana, guest)
    assert ["counted in the party table" in review(one) for one in (merlin, guest)] == [True, False]
    assert ["only under Party" in review(one) for one in (merlin, guest)] == [False, True]
    room.send(merlin, "kick", player=morgana.player.pk)
    assert "The Smiths" not in review(morgana)


@pytest.mark.parametrize(("whose", "counts"), [("owner", True), ("member", False), ("site", True)])
def test_only_the_owners_packs_and_the_sites_count(merlin, morgana, whose, counts):
    club = found(merlin)
    maker = merlin if whose == "owner" else morgana
    pack = maker.call("/api/packs", name="One", words=[{"word": "crane"}]).json()["id"]
    if whose == "site":
        Pack.objects.filter(pk=pack).update(owner=None, status="published")
    other = morgana if maker is merlin else merlin
    join(morgana, club)
    room = play_together(maker, club)
    play_together(other, club)
    options = PARTY | {"key": "k", "source": "pack", "pack": pack, "teams": 2, "rounds": 5, "role": "play"}
    assert maker.post(f"/r/{room.code}/options/", options).status_code == 302
    play_round(room, maker, morgana, merlin)
    assert party_points(merlin, club) == ({"Morgana": 9, "Merlin": 8} if counts else {})


def test_a_removed_players_points_go(merlin, morgana):
    club = found(merlin)
    room = play_together(merlin, club)
    play_together(join(morgana, club), club)
    play_round(room, merlin, morgana, merlin)
    assert party_points(merlin, club) == {"Morgana": 9, "Merlin": 8}
    answer = room.send(merlin, "start").round.answer
    room.send(morgana, "guess", row=1, word=answer)
    room.send(merlin, "kick", player=morgana.player.pk)
    room.send(merlin, "guess", row=1, word=answer)
    assert party_points(merlin, club) == {"Merlin": 16}


def test_the_clubs_owner_cant_be_removed_from_its_party(merlin, morgana):
    club = found(merlin)
    found(morgana, "Her own")
    room = play_together(join(morgana, club), club)
    play_together(merlin, club)
    with pytest.raises(Refusal, match="club's owner"):
        room.send(morgana, "kick", player=merlin.player.pk)
    room.connect(merlin, morgana)
    room.send(morgana, "hand_over", player=merlin.player.pk)
    room.send(merlin, "kick", player=morgana.player.pk)
    assert room.seated == [merlin.player.pk]


@pytest.mark.parametrize("host", ["plays", "presents", "has left"])
def test_a_member_who_is_removed_loses_their_seat_and_role_in_the_party(merlin, morgana, guest, host):
    club = found(merlin)
    room = play_together(join(morgana, club), club)
    morgana.call(f"/api/rooms/{room.code}/options", **PARTY, presenting=host == "presents")
    for client in (merlin, join(guest, club, "Gran")):
        play_together(client, club)
    if host == "has left":
        room.send(morgana, "leave")
    services.remove(merlin.player, club["id"], morgana.player.pk)
    assert room.seated == [merlin.player.pk, guest.player.pk]
    assert (room.join(morgana).status_code, room.room.is_host(morgana.player.pk)) == (
        200 if host == "has left" else 403,
        False,
    )
    play_round(room, merlin, merlin, guest)
    assert not morgana.player.hosted_matches.exists()


def test_members_who_cant_just_walk_in(merlin, morgana, new_guest):
    club = found(merlin)
    gran, late = join(new_guest(), club, "Gran"), join(new_guest(), club, "Late")
    join(morgana, club)
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)
    room, press = play_together(merlin, club), f"/clubs/{club['id']}/party/"
    assert news(morgana) == []
    assert "be joined just now" in morgana.post(press, follow=True).text

    new_guest().call(f"/api/rooms/{room.code}/join", name="gran")
    door = gran.post(press, follow=True)
    assert (door.request["PATH_INFO"], "Choose another for it" in door.text) == (f"/r/{room.code}/", True)
    assert gran.player.pk not in room.seated
    room.send(merlin, "lock", locked=True)
    assert "locked" in late.post(press, follow=True).text

    # With only outsiders left in it, the club can open another.
    merlin.call(f"/api/clubs/{club['id']}/leave")
    assert play_together(late, club).code != room.code


@pytest.mark.django_db(transaction=True)
@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
def test_members_who_press_at_once_meet_in_one_party():
    players = [Player.objects.create(username=f"player{number}") for number in range(4)]
    club = services.found(players[0], name="Keen")
    for player in players:
        services.join(player, club.invite)

    def press(player):
        try:
            return parties.play_together(player, club.pk)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        codes = set(pool.map(press, players))
    assert codes == {RoomRow.objects.get().code}
    assert SeatRow.objects.count() == 4


def test_a_pupil_who_is_back_without_her_card_still_scores_for_the_class(merlin, new_guest):
    club = found(merlin)
    amira, gran = join(new_guest(), club, "Amira"), join(new_guest(), club, "Gran")
    Player.objects.filter(pk=amira.player.pk).update(pupil_of=club["id"])
    room = play_together(merlin, club)
    for member in (amira, gran):
        play_together(member, club)
    play_round(room, merlin, amira, gran)
    wiped = {name: new_guest() for name in ("Amira", "Gran")}
    for number, (name, browser) in enumerate(wiped.items(), 1):
        browser.call(f"/api/rooms/{room.code}/join", name=name, claim=True)
        merlin.call(f"/api/rooms/{room.code}/claims/{number}/approve")
    play_round(room, merlin, *wiped.values(), missing=[merlin])
    assert table(merlin, club, which="party_table")[:2] == [(1, "Amira", 18), (2, "Gran", 8)]
    assert wiped["Amira"].get(f"/api/clubs/{club['id']}").status_code == 404
    play_together(amira, club)
    assert room.room.scores[amira.player.pk].points == 18


def pupil_in(club, client, name):
    Player.objects.filter(pk=join(client, club, name).player.pk).update(pupil_of=club["id"])
    return client


def test_a_pupil_has_the_name_on_her_card_unless_it_is_taken(merlin, new_guest):
    club = found(merlin)
    amira, ben, cy = (pupil_in(club, new_guest(), name) for name in ("Amira", "Ben", "Cy"))
    room = play_together(merlin, club)
    door, call = f"/r/{room.code}/", f"/api/rooms/{room.code}/join"
    new_guest().call(call, name="Cy")
    assert ['"go" readonly' in one.get(door).text for one in (amira, cy)] == [True, False]
    amira.post(door, {"name": "Batman"})
    ben.call(call, name="Robin")
    cy.post(door, {"name": "Cy B"})
    assert [room.room.seat(one.player.pk).who.nickname for one in (amira, ben, cy)] == [
        "Amira",
        "Ben",
        "Cy B",
    ]


def test_a_card_leads_to_the_party_only_while_it_goes_on(merlin, guest, stranger):
    club = found(merlin)
    card = issue(pupil_in(club, guest, "Amira").player).path
    set_homework(merlin, club)
    room = play_together(merlin, club)
    room.connect(merlin)
    assert stranger.post(card).url == f"/clubs/{club['id']}/"
    play_together(guest, club)
    play_round(room, merlin, guest)
    assert stranger.post(card).url == f"/r/{room.code}/"
    room.connect()
    assert stranger.post(card).url.startswith("/games/")
