"""Pupils and their cards: adding, printing, replacing, what a pupil may do, and deleting them."""

import re
from dataclasses import replace
from html import unescape

import pytest

from accounts.models import PersonalLink, Player
from accounts.services import promote_guest
from accounts.tasks import clean_up
from clubs import tasks
from clubs.champions import settle_all
from clubs.models import Champion, Club
from clubs.roster import deleting, services
from core.qr import qr_svg
from tests.conftest import ApiClient
from tests.support.clubs import found, join, page_of, play_daily, read, table
from tests.support.rooms import StoredRoom
from tests.support.site import PASSWORD


@pytest.fixture
def club(merlin):
    return found(merlin, "Owls")


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def add(client, club, names, **more):
    return client.call(f"/api/clubs/{club['id']}/members", names=names, **more)


def cards(client, club, *names):
    return add(client, club, list(names)).json()["members"]


def enter(card):
    client = ApiClient()
    assert client.call("/api/guest/resume", code=card["code"]).json()["id"] == card["id"]
    client.player = Player.objects.get(pk=card["id"])
    return client


def works(card):
    return ApiClient().call("/api/guest/resume", code=card["code"]).status_code == 200


def members(club):
    return list(Club.objects.get(pk=club["id"]).members.order_by("pk").values_list("name", flat=True))


def fields(reply):
    return [unescape(name) for name in re.findall('name="name" value="([^"]*)"', reply.text)]


def test_each_name_gets_a_card_in_the_clubs_language_and_the_owners_locale(merlin, languages):
    merlin.call("/api/settings", locale="de")
    club = found(merlin, language="es")
    zoe, amira = cards(merlin, club, " Zoë ", "", "Amira")
    assert set(zoe) == {"id", "nickname", "code", "link"}
    assert (zoe["nickname"], zoe["link"]) == ("Zoë", f"http://testserver/me/{zoe['code']}/")
    pupil = enter(amira)
    assert (pupil.player.language, pupil.player.locale) == ("es", "de")
    assert [line["nickname"] for line in read(pupil, club)["table"]] == ["Amira", "Merlin", "Zoë"]
    again = merlin.get(f"/api/clubs/{club['id']}/cards")
    assert again.json() == {"members": [amira, zoe]}
    assert "no-store" in again["Cache-Control"]


@pytest.mark.parametrize(
    ("names", "code", "says"),
    [
        (["Amira", "", "AMIRA"], "invalid", "Line 3, “AMIRA”: That name, or one that looks like it, is on"),
        ("Name\nAmira\n\nmerlin", "invalid", "Line 4, “merlin”: Someone in this club already"),
        (["Amira", "x" * 21], "invalid", "1 to 20 characters"),
        ("Khan, Amira", "invalid", "Line 1, “Khan, Amira”: This could be one name or several."),
        ([], "invalid", "at least one name"),
        (["Amira", 7], "invalid", "names: Input should be a list of names"),
        ([f"P{n}" for n in range(200)], "not_allowed", "room for 199 more members, and the list has 200"),
        pytest.param("a," * 31_000, "too_large", "far longer", id="long"),
    ],
)
def test_a_faulty_list_adds_nobody(merlin, club, names, code, says):
    refusal = add(merlin, club, names).json()
    assert refusal["code"] == code
    assert says in refusal["message"]
    assert Player.objects.count() == 1


def test_a_repeat_gives_the_same_pupils_and_spends_no_limit(merlin, club, monkeypatch, settings):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(services, "PUPILS_PER_OWNER", replace(services.PUPILS_PER_OWNER, count=3))
    first = add(merlin, club, "1. Zoë\n2. Ben", key="k").json()
    assert add(merlin, club, "1. Zoë\n2. Ben", key="k").json() == first
    assert add(merlin, club, ["Cy"], key="k").status_code == 200
    assert add(merlin, club, ["Dev"]).json()["code"] == "rate_limited"
    assert members(club) == ["Merlin", "Zoë", "Ben", "Cy"]


def test_only_the_owner_reaches_cards(merlin, morgana, guest, club):
    join(morgana, club)
    amira, ben = cards(merlin, club, "Amira", "Ben")
    api = f"/api/clubs/{club['id']}"
    for client, status in ((morgana, 403), (enter(amira), 403), (guest, 404)):
        assert add(client, club, ["Cy"]).status_code == client.get(f"{api}/cards").status_code == status
        assert client.call(f"{api}/members/{ben['id']}/card").status_code == status
        assert client.call(f"{api}/settings", link_open=False).status_code == status
        for path in ("cards/", "pupils/", f"members/{ben['id']}/card/"):
            assert client.get(f"/clubs/{club['id']}/{path}").status_code in (302, 404)
    assert works(ben)


def test_a_plain_list_goes_straight_to_its_cards(merlin, club):
    path, form = f"/clubs/{club['id']}/", {"names": "Amira\r\nBen", "key": "1a"}
    assert [merlin.post(f"{path}pupils/", form).url for _ in range(2)] == [f"{path}cards/"] * 2
    sheet = merlin.post(f"{path}pupils/", {"names": "<b>Cy"}, follow=True)
    assert fields(sheet) == ["<b>Cy"]
    sheet = merlin.post(f"{path}pupils/", {"name": "<b>Cy"}, follow=True)
    link = PersonalLink.objects.latest("pk")
    assert sheet.text.count('class="pupil-card"') == 1
    assert all(
        part in sheet.text for part in (link.code, qr_svg(f"http://testserver{link.path}"), "&lt;b&gt;")
    )
    assert (sheet["Referrer-Policy"], "no-store" in sheet["Cache-Control"]) == ("no-referrer", True)
    assert page_of(merlin, club, "cards/").count('class="pupil-card"') == 3


def test_any_other_list_is_checked_first_and_nothing_typed_is_lost(merlin, club):
    cards(merlin, club, "Ben Li")
    path, text = f"/clubs/{club['id']}/pupils/", "Li, Ben\nKhan, Amira\nKhan, Amira\nFeatherstonehaugh, Maxim"
    shown = merlin.post(path, {"names": text})
    assert fields(shown) == ["", "Amira Khan", "Amira Khan", "Maxim F."]
    assert all(part in shown.text for part in (text, "already has “Ben Li”", "on the list twice"))
    assert fields(merlin.post(path, {"names": text, "name": "x", "read": "joined"}))[0] == "Li Ben"
    shown = merlin.post(path, {"names": text, "name": ["", "Amira K.", "amira k.", "Max"]})
    assert fields(shown) == ["Amira K.", "amira k.", "Max"]
    assert text in shown.text
    assert members(club) == ["Merlin", "Ben Li"]
    merlin.post(path, {"names": text, "name": ["", "Amira K.", "Amira L.", "Max"]})
    assert members(club)[2:] == ["Amira K.", "Amira L.", "Max"]


def test_a_new_card_ends_the_old_one_and_its_browsers(merlin, morgana, club):
    (old,) = cards(merlin, club, "Amira")
    lost, path = enter(old), f"/api/clubs/{club['id']}/members/{old['id']}/card"
    new = merlin.call(path, key="k").json()
    pupil = enter(new)
    assert merlin.call(path, key="k").json() == new
    assert (works(old), lost.get("/api/me").status_code, pupil.get("/api/me").status_code) == (
        False,
        401,
        200,
    )
    merlin.post(f"/clubs/{club['id']}/members/{old['id']}/card/")
    assert not works(new)
    promote_guest(pupil.player)
    join(morgana, club)
    for other in (pupil, morgana):
        assert merlin.call(f"/api/clubs/{club['id']}/members/{other.player.pk}/card").status_code == 403
    assert "no card to print" in page_of(merlin, club, "cards/")


def test_a_pupil_stays_as_they_were_added(merlin, morgana, club):
    pupil, other = enter(cards(merlin, club, "Amira")[0]), found(morgana)
    api, path = f"/api/clubs/{club['id']}", f"/clubs/{club['id']}/"
    assert pupil.call("/api/clubs/join", invite=other["invite"]).status_code == 403
    assert "Not you?" in pupil.get(f"/k/{other['invite']}/").text
    assert pupil.call(f"{api}/leave").status_code == 403
    assert merlin.call(f"{api}/members/{pupil.player.pk}/hand-over").status_code == 403
    pupil.post(f"{path}members/", {"name": "Queen"})
    assert pupil.get(f"{path}leave/").url == pupil.get("/clubs/").url == path
    assert members(club) == ["Merlin", "Amira"]
    seen = page_of(pupil, club) + page_of(pupil, club, "members/") + pupil.get(api).text
    assert not any(part in seen for part in (club["invite"], "/leave/", 'name="name"'))
    assert "hand-over" not in page_of(merlin, club, "members/")


def test_a_closed_link_is_offered_nowhere(merlin, morgana, guest, club):
    join(morgana, club)
    merlin.post(f"/clubs/{club['id']}/settings/", {"name": "Owls", "tz": "UTC", "link_closed": "on"})
    assert guest.call("/api/clubs/join", invite=club["invite"]).status_code == 403
    for client in (merlin, morgana):
        seen = [page_of(client, club, path) for path in ("", "members/", "leave/")]
        assert club["invite"] not in "".join([*seen, str(read(client, club))])
    assert (
        "link" not in page_of(merlin, club, f"members/{morgana.player.pk}/remove/").partition("<h1>")[2][:400]
    )
    reply = merlin.call(f"/api/clubs/{club['id']}/settings", link_open=True)
    assert reply.json() == {"link_open": True, "shows_tables": True}
    join(guest, club)


def test_a_class_begins_at_its_names_with_its_link_closed(merlin):
    form = {"name": "3B", "tz": "UTC", "language": "en", "length": 5, "season": "week", "purpose": "class"}
    reply, club = merlin.post("/clubs/", form), Club.objects.get()
    assert (reply.url, club.link_open) == (f"/clubs/{club.pk}/pupils/", False)


def test_hidden_tables_show_a_member_nothing_of_the_others(merlin, club, time_machine):
    amira, ben = map(enter, cards(merlin, club, "Amira", "Benedict"))
    merlin.call(f"/api/clubs/{club['id']}/settings", shows_tables=False)
    play_daily(ben, "2026-03-02", 2)
    game = play_daily(amira, "2026-03-02", 4)
    for moment in ("2026-03-02T15:00Z", "2026-03-10T15:00Z"):
        time_machine.move_to(moment, tick=False)
        settle_all()
        pages = ["/", f"/games/{game['id']}/", f"/games/{game['id']}/clubs/", f"/api/clubs/{club['id']}"]
        seen = "".join(amira.get(path).text for path in pages) + page_of(
            amira, club, date="2026-03-02" * (moment > "2026-03-03")
        )
        assert not any(part in seen for part in ("Benedict", "club-table", "Nobody else has played"))
    own = read(amira, club, "2026-03-02")
    assert (own["table"], own["champions"], own["played"]) == ([], [], [amira.player.pk])
    assert [board["id"] for board in own["boards"]] == [amira.player.pk]
    assert table(merlin, club, "2026-03-02")[0] == (1, "Benedict", 5)
    assert "Benedict" in page_of(merlin, club).partition('id="champions"')[2]


def test_a_removed_pupil_is_deleted_even_in_mid_party(merlin, club, committing):
    amira, ben = cards(merlin, club, "Amira", "Ben")
    for client in (enter(amira), merlin, enter(ben)):
        code = client.call(f"/api/clubs/{club['id']}/party").json()["code"]
    assert "deleted for good" in page_of(merlin, club, f"members/{amira['id']}/remove/")
    with committing():
        assert merlin.call(f"/api/clubs/{club['id']}/members/{amira['id']}/remove").json() == {}
    assert not Player.objects.filter(pk=amira["id"]).exists()
    assert [seat.who.nickname for seat in StoredRoom(code).room.people] == ["Merlin", "Ben"]


@pytest.mark.parametrize("way", ["delete", "leave", "account", "admin", "admin's member"])
def test_every_end_of_a_class_deletes_its_pupils(merlin, new_account, club, committing, way):
    pupils = cards(merlin, club, "Amira", "Ben", "Cy")
    play_daily(enter(pupils[0]), "2026-03-02", 3)
    promote_guest(Player.objects.get(pk=pupils[2]["id"]))
    admin = new_account("Rootsy", is_staff=True, is_superuser=True)
    owner = Club.objects.get().members.get(is_owner=True)
    client, path, form = {
        "delete": (merlin, f"/clubs/{club['id']}/delete/", {}),
        "leave": (merlin, f"/clubs/{club['id']}/leave/", {}),
        "account": (merlin, "/profile/delete/", {"password": PASSWORD, "sure": "on"}),
        "admin": (admin, f"/admin/clubs/club/{club['id']}/delete/", {"post": "yes"}),
        "admin's member": (admin, f"/admin/clubs/member/{owner.pk}/delete/", {"post": "yes"}),
    }[way]
    assert "2 pupils" in client.get(path).text
    with committing():
        assert client.post(path, form).status_code == 302
    left = Player.objects.filter(pk__in=[pupil["id"] for pupil in pupils])
    assert [player.pk for player in left] == [pupils[2]["id"]]


def test_cards_pass_only_to_an_account_that_joined_by_itself(merlin, morgana, guest, club, committing):
    (amira,) = cards(merlin, club, "Amira")
    join(guest, club, "Child")
    join(morgana, club)
    assert "Morgana becomes the owner" in page_of(merlin, club, "leave/")
    with committing():
        merlin.call(f"/api/clubs/{club['id']}/leave")
    assert morgana.get(f"/api/clubs/{club['id']}/cards").json() == {"members": [amira]}
    with committing():
        morgana.call(f"/api/clubs/{club['id']}/leave")
    assert (members(club), read(guest, club)["owner"], works(amira)) == (["Child"], guest.player.pk, False)


def test_a_class_of_only_pupils_goes_with_its_owner(merlin, club, committing):
    cards(merlin, club, "Amira")
    with committing():
        merlin.player.delete()
    assert not Club.objects.exists()
    assert not Player.objects.exists()


def test_an_owner_who_merges_into_a_pupils_other_holder_keeps_her_own_place(merlin, new_guest, club):
    (amira,) = cards(merlin, club, "Amira")
    owner, second, api = join(new_guest(), club, "Aide"), new_guest(), f"/api/clubs/{club['id']}"
    second.call("/api/clubs/join", invite=club["invite"], name="Amira", claim=True)
    merlin.call(f"{api}/claims/{read(merlin, club)['claims'][0]['id']}/approve")
    merlin.call(f"{api}/members/{owner.player.pk}/hand-over")
    owner.call("/api/guest/resume", code=second.call("/api/me/link").json()["code"], merge=True)
    assert read(owner, club)["owner"] == second.player.pk
    assert enter(amira).get(f"{api}/cards").status_code == 403


def test_the_job_deletes_those_whom_the_request_had_no_time_for(merlin, club, committing, monkeypatch):
    pupils = cards(merlin, club, "Amira", "Ben", "Cy")
    last = enter(pupils[-1])
    with monkeypatch.context() as patch, committing():
        patch.setattr(deleting, "_SECONDS_A_RUN", -1)
        merlin.post(f"/clubs/{club['id']}/delete/")
    assert (deleting.placeless().count(), last.get("/api/me").status_code) == (2, 401)
    assert not any(map(works, pupils))
    tasks.delete_placeless_pupils()
    assert list(Player.objects.all()) == [merlin.player]


def test_a_deleted_pupils_title_loses_their_name(merlin, club, committing, time_machine):
    (amira,) = cards(merlin, club, "Amira")
    play_daily(enter(amira), "2026-03-02", 3)
    time_machine.move_to("2026-03-10T15:00Z", tick=False)
    with committing():
        merlin.call(f"/api/clubs/{club['id']}/members/{amira['id']}/remove")
    assert list(Champion.objects.values_list("name", "player")) == [("", None)]


def test_a_pupil_who_plays_nothing_is_kept(merlin, club, time_machine):
    (amira,) = cards(merlin, club, "Amira")
    time_machine.move_to("2028-03-02T14:00Z", tick=False)
    clean_up()
    assert works(amira)


def test_moderators_find_pupils_and_see_no_code(merlin, moderator, club):
    (amira,) = cards(merlin, club, "Amira")
    listed = moderator.get("/admin/clubs/member/", {"pupil": "yes"})
    assert [member.name for member in listed.context["cl"].result_list] == ["Amira"]
    player = moderator.get(f"/admin/accounts/player/{amira['id']}/change/").text
    assert "Amira" in player
    assert amira["code"][:4] + "-" not in player + listed.text
    moderator.post("/admin/clubs/club/", {"action": "take_down", "_selected_action": club["id"]})
    landed = ApiClient().post(amira["link"], follow=True).text
    assert "taken down" in landed
    assert "/leave/" not in landed
    assert merlin.get(f"/clubs/{club['id']}/cards/").status_code == 404
