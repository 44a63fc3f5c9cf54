"""What an owner is shown of a claim."""

from collections import Counter
from typing import Any

from django.db.models import Max

from clubs.claims import waiting
from clubs.models import Holder
from game.models import Result


def to_judge(viewer: Holder) -> list[dict[str, Any]]:
    """Each claim that waits for this viewer, with what might make them doubt it."""
    claims = waiting.put_to(viewer)
    if not claims:
        return []
    club = viewer.club
    names = dict(club.holders.values_list("player", "member__name"))
    asked_for = Counter(claim.member_id for claim in claims)
    dailies = Result.objects.filter(
        player__holds__member__in=asked_for, mode=Result.Mode.DAILY, **club.puzzle
    )
    last_played = dict(dailies.values_list("player__holds__member").annotate(Max("finished_at")))
    return [
        {
            "claim": claim,
            "member_as": names.get(claim.player_id),
            "account": None if claim.player.is_guest else claim.player.nickname,
            "contested": asked_for[claim.member_id] > 1,
            "last_played": last_played.get(claim.member_id),
        }
        for claim in claims
    ]
