from datetime import datetime

import pytest

from accounts.models import Push, Subscription
from accounts.player_data import Unplayed
from accounts.players import Profile
from clubs.models import Club, Holder
from core.sentences import Sentence
from tests.conftest import ApiClient
from tests.support.clubs import found, join, play_daily

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def always_waiting(monkeypatch):
    """Each reminder then says which date it was for."""

    def unplayed(_, player_ids, today):
        sentence = Sentence("{day}", day=str(today))
        return [Unplayed(each, Unplayed.Weight.HOMEWORK, sentence, "/") for each in player_ids]

    monkeypatch.setattr(Profile, "unplayed", unplayed)


def next_is_at():
    return Subscription.objects.get().remind_at.strftime("%m-%d %H:%M")


def test_it_comes_once_a_day_to_each_device_at_its_own_time(service, send_at, always_waiting, merlin):
    laptop = ApiClient()
    laptop.force_login(merlin.player)
    phone = service.subscribe(merlin, reminder="18:00")
    abroad = service.subscribe(laptop, tz="Pacific/Auckland")
    for moment in ("10 17:59", "10 18:00", "10 18:01", "11 06:00", "11 18:00"):
        send_at(f"2026-06-{moment}")
    assert (phone.texts, abroad.texts) == (["2026-06-10", "2026-06-11"], ["2026-06-11"])


@pytest.mark.parametrize(
    ("start", "chosen", "moments"),
    [
        ("2026-03-28", "18:00", ["03-28 17:00", "03-29 16:00", "03-30 16:00"]),
        # The clocks skip it, and then repeat it.
        ("2026-03-28", "02:30", ["03-28 01:30", "03-29 01:30", "03-30 00:30"]),
        ("2026-10-24", "02:30", ["10-24 00:30", "10-25 00:30", "10-26 01:30"]),
        ("2026-10-24", "00:00", ["10-24 22:00", "10-25 23:00", "10-26 23:00"]),
    ],
)
def test_it_keeps_to_the_clock_when_that_changes(
    service, send_at, always_waiting, request, start, chosen, moments
):
    send_at(f"{start} 00:00")
    device = service.subscribe(request.getfixturevalue("merlin"), tz="Europe/Berlin", reminder=chosen)
    for moment in moments:
        assert next_is_at() == moment
        send_at(f"2026-{moment}")
    assert len(set(device.texts)) == len(device.texts) == 3


@pytest.mark.parametrize(
    ("chosen", "back_up_at", "minutes_to_live"),
    [
        ("18:00", "10 18:20", 40),
        ("18:00", "10 19:00", None),
        ("18:00", "13 18:10", 50),
        ("20:45", "10 20:45", 15),
        ("20:45", "10 21:00", None),
        ("22:00", "10 22:05", 10),
        ("22:00", "10 22:30", None),
        ("23:55", "10 23:55", 5),
        ("23:55", "11 00:01", None),
    ],
)
def test_it_is_never_much_later_than_its_time(
    service, send_at, always_waiting, merlin, chosen, back_up_at, minutes_to_live
):
    device = service.subscribe(merlin, reminder=chosen)
    send_at(f"2026-06-{back_up_at}")
    assert [round(push["ttl"] / 60) for push in device.received] == [minutes_to_live] * bool(minutes_to_live)
    assert Subscription.objects.get().remind_at > datetime.fromisoformat(f"2026-06-{back_up_at}Z")
    assert not Push.objects.exists()


def test_neither_a_later_time_nor_flying_west_brings_a_second(service, send_at, always_waiting, merlin):
    device = service.subscribe(merlin, reminder="13:00")
    send_at("2026-06-10 13:00")
    merlin.call("/api/push/settings", reminder="14:00")
    assert next_is_at() == "06-11 14:00"
    merlin.call("/api/push/renew", **device.json, tz="America/New_York")
    assert next_is_at() == "06-11 18:00"


def test_a_renewal_doesnt_put_off_one_that_is_due(service, send_at, clock, always_waiting, merlin):
    device = service.subscribe(merlin, reminder="12:01")
    clock.shift(61)
    merlin.call("/api/push/renew", **device.json, tz="UTC")
    send_at()
    assert device.texts == ["2026-06-10"]


def test_it_tells_only_of_dailies_that_they_have_been_playing(service, send_at, words, new_guest):
    """Each line: the dates and lengths that they have won, and what they are told on the 20th."""
    habit = [(day, length) for day in (17, 18, 19) for length in (4, 5)]
    cases = [
        ([], None),
        ([(12, 5)], None),
        ([(13, 6)], ("Today's word is waiting for you.", "/daily/2026-06-20/6/")),
        ([(19, 5)], ("Solve today's word to keep your streak.", "/daily/2026-06-20/5/")),
        ([(19, 4), (19, 5), (20, 5)], None),
        ([*habit, (20, 5)], ("Another of today's words is waiting for you.", "/daily/2026-06-20/4/")),
    ]
    players = [new_guest() for _ in cases]
    for day in range(12, 21):
        send_at(f"2026-06-{day} 12:00")
        for player, (wins, _) in zip(players, cases, strict=True):
            for length in (length for date, length in wins if date == day):
                play_daily(player, f"2026-06-{day}", 1, length)
    devices = [service.subscribe(player, reminder="18:00") for player in players]
    send_at("2026-06-20 18:00")
    told = [[(push["body"], push["path"]) for push in device.received] for device in devices]
    assert told == [[expected] if expected else [] for _, expected in cases]


def test_a_retry_is_dropped_if_they_have_played_meanwhile(service, send_at, words, merlin):
    play_daily(merlin, "2026-06-10", 1)
    device = service.subscribe(merlin, reminder="09:00")
    device.answers = [[503]]
    send_at("2026-06-11 09:00")
    play_daily(merlin, "2026-06-11", 1)
    send_at("2026-06-11 09:05")
    assert (len(device.received), Push.objects.exists()) == (1, False)


def test_a_club_is_told_of_by_how_many_of_its_places_have_played(service, send_at, words, merlin, new_guest):
    club = found(merlin, tz="UTC")
    found(merlin, "A quiet club", length=6, tz="UTC")
    ann, bob, new_phone = join(new_guest(), club, "Ann"), join(new_guest(), club, "Bob"), new_guest()
    second_hold = Holder.objects.get(player=ann.player)
    second_hold.pk, second_hold.player = None, new_phone.player
    second_hold.save()
    owners, anns = service.subscribe(merlin, reminder="18:00"), service.subscribe(ann, reminder="18:00")
    for day, players in ((10, []), (11, [new_phone]), (12, [new_phone, bob])):
        send_at(f"2026-06-{day} 12:00")
        # Another length is not the club's daily.
        play_daily(bob, f"2026-06-{day}", 1, length=4)
        for player in players:
            play_daily(player, f"2026-06-{day}", 1)
        send_at(f"2026-06-{day} 18:00")
    assert anns.texts == ["Today's word is waiting for you in The Smiths."]
    assert owners.texts[1:] == [
        "1 member of The Smiths has played today's word. Your turn!",
        "Everyone in The Smiths has played but you.",
    ]
    assert owners.received[-1]["path"] == f"/clubs/{club['id']}/"

    Club.objects.update(shows_tables=False)
    send_at("2026-06-13 12:00")
    play_daily(bob, "2026-06-13", 1)
    send_at("2026-06-13 18:00")
    assert anns.texts == ["Today's word is waiting for you in The Smiths."] * 2
