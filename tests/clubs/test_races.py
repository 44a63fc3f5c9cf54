"""Claims, links and sign-ups that meet. Nothing fails, and the outcome is that of one order or the other."""

from functools import partial

import pytest
from django.db import connection

from accounts.models import Player
from clubs.models import Claim, Holder
from game.models import Result
from tests.support.boards import answer_of, solo, win
from tests.support.clubs import answer, claim, found, join, let_in, read
from tests.support.doors import sign_up
from tests.support.homework import grid, make_pack, next_word, set_homework
from tests.support.overlap import overlaps
from tests.support.rooms import StoredRoom

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite's writers take turns"),
    pytest.mark.usefixtures("transactional_db"),
]


@pytest.fixture
def club(merlin, settings):
    settings.RATE_LIMITS = False
    return found(merlin)


def approval(owner, club, claimant, name):
    """The request with which the owner agrees to a claim that is made now."""
    assert claim(claimant, club, name).json()["waiting"]
    return partial(answer, owner, club, "approve", Claim.objects.get(player=claimant.player).pk)


def name_of(client):
    return Holder.objects.filter(player=client.player).values_list("member__name", flat=True).first()


def test_two_members_who_claim_each_others_place_end_up_in_one(merlin, club, new_guest):
    def set_up(n):
        one, other = join(new_guest(), club, f"Gran {n}"), join(new_guest(), club, f"Nana {n}")
        return (
            (one, other),
            approval(merlin, club, one, f"Nana {n}"),
            approval(merlin, club, other, f"Gran {n}"),
        )

    for (one, other), *replies in overlaps(set_up):
        assert sorted(reply.status_code for reply in replies) == [200, 404]
        assert name_of(one) == name_of(other) is not None


def test_one_approval_sent_twice_adds_one_holder(merlin, club, new_guest):
    def set_up(n):
        join(new_guest(), club, f"Gran {n}")
        request = approval(merlin, club, new_guest(), f"Gran {n}")
        return f"Gran {n}", request, request

    for name, *replies in overlaps(set_up):
        assert [reply.status_code for reply in replies] == [200, 200]
        assert Holder.objects.filter(member__name=name).count() == 2


@pytest.mark.parametrize("who", ["member", "claimant"])
def test_an_approval_meets_a_sign_up(who, merlin, club, new_guest):
    def set_up(n):
        both = {"member": join(new_guest(), club, f"Gran {n}"), "claimant": new_guest()}
        agree = approval(merlin, club, both["claimant"], f"Gran {n}")
        return both, agree, partial(sign_up, both[who], f"Granny{n}")

    for both, agreed, signed_up in overlaps(set_up):
        assert signed_up.status_code == 302
        if agreed.status_code == 200:
            assert name_of(both["claimant"]) == name_of(both["member"])
        else:
            assert (agreed.status_code, who, name_of(both["claimant"])) == (404, "member", None)
        assert read(merlin, club)["claims"] == []


def test_an_approval_meets_a_new_nickname(merlin, club, new_guest):
    def set_up(n):
        join(new_guest(), club, f"Gran {n}")
        agree = approval(merlin, club, claimant := new_guest(), f"Gran {n}")
        return None, agree, partial(claimant.call, "/api/me", nickname=f"Granny{n}")

    for _, *replies in overlaps(set_up):
        assert [reply.status_code for reply in replies] == [200, 200]


def test_a_rounds_end_meets_a_new_nickname(new_guest):
    def set_up(n):
        room = StoredRoom.hosted(host := new_guest(), rival := new_guest())
        room.begin(host)
        word = room.room.round.answer
        solve = partial(room.send, host, "guess", row=2, word=word)
        return rival, solve, partial(rival.call, "/api/me", nickname=f"Rival{n}")

    for rival, _, renamed in overlaps(set_up):
        assert (renamed.status_code, rival.player.results.count()) == (200, 1)


def test_an_approval_gives_a_pupil_no_second_club(merlin, club, new_guest):
    school = found(merlin, "Class 3")

    def set_up(n):
        [card] = merlin.call(f"/api/clubs/{school['id']}/members", names=[f"Amira {n}"]).json()["members"]
        join(new_guest(), club, f"Gran {n}")
        agree = approval(merlin, club, claimant := new_guest(), f"Gran {n}")
        return card, agree, partial(claimant.call, "/api/guest/resume", code=card["code"], merge=True)

    for card, *replies in overlaps(
        set_up, after='AS "a" FROM "clubs_(claim|holder)"|"clubs_club".*FOR NO KEY'
    ):
        assert [reply.status_code for reply in replies] == [200, 403]
        assert Holder.objects.filter(player=card["id"]).count() == 1


def test_two_guests_who_merge_towards_each_other_become_one(new_guest):
    def set_up(_):
        pair = new_guest(), new_guest()
        codes = [each.call("/api/me/link").json()["code"] for each in pair]
        games = [win(each, solo(each))["id"] for each in pair]
        requests = [
            partial(each.call, "/api/guest/resume", code=code, merge=True)
            for each, code in zip(pair, reversed(codes), strict=True)
        ]
        return (pair, games), *requests

    for (pair, games), *replies in overlaps(set_up):
        assert sorted(reply.status_code for reply in replies) == [200, 404]
        left = Player.objects.get(pk__in=[each.player.pk for each in pair])
        assert [each.get("/api/me").json()["id"] for each in pair] == [left.pk] * 2
        assert [each.player for each in Result.objects.filter(game_id__in=games)] == [left] * 2


def test_a_homework_board_is_finished_or_taken_over_but_not_both(merlin, club, new_guest):
    homework = set_homework(merlin, club, make_pack(merlin, {"otter": ""}))

    def set_up(n):
        gran, phone = join(new_guest(), club, f"Gran {n}"), let_in(new_guest(), club, f"Gran {n}", merlin)
        game = next_word(gran, homework)
        solve = partial(gran.call, f"/api/games/{game['id']}/guesses", row=1, word=answer_of(game))
        return f"Gran {n}", solve, partial(phone.call, f"{homework}/play")

    for name, solved, taken in overlaps(set_up):
        outcome = solved.status_code, taken.status_code, grid(merlin, homework)[name]
        assert outcome in [(200, 409, {"otter": 1}), (404, 200, {})]
