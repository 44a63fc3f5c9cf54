"""A full club's page stays small, and links to what it leaves out."""

import pytest
from django.utils import timezone

from accounts.models import Player
from clubs.models import Holder, Member
from clubs.places import MOST_MEMBERS
from game.models import Result
from tests.support.clubs import found, page_of, play_daily

pytestmark = pytest.mark.usefixtures("words")


def test_a_full_clubs_page_shows_the_first_boards_and_lines_and_the_viewers_own(merlin):
    club = found(merlin)
    play_daily(merlin, timezone.now().date(), None)
    result, owner = Result.objects.get(), Member.objects.get()
    held = Holder.objects.values("counts_from", "uses_nickname").get()
    result.row, result.finish, result.guesses = 6, "solved", [*result.guesses[:5], [result.answer, 9]]
    for player in Player.objects.bulk_create(Player(username=f"Player{n}") for n in range(1, MOST_MEMBERS)):
        name = player.username
        member = Member.objects.create(club=owner.club, name=name, name_key=name.lower())
        Holder.objects.create(club=owner.club, member=member, player=player, **held)
        result.pk, result.player = None, player
        result.save()

    def shown(**query):
        page = page_of(merlin, club, **query)
        return page.count('<p class="whose">'), page.count('<th scope="row">'), "Show the whole table" in page

    first = page_of(merlin, club)
    assert len(first.encode()) < 70_000
    assert "187 more" in first
    assert '<tr class="you">' in first
    assert shown() == (13, 41, True)
    assert shown(table="daily") == (13, 200, False)
    assert [shown(page=page)[0] for page in (1, 6, "junk")] == [36, 20, 36]
