import re

from django.db.models import Q

from accounts.flags.kinds import Found, MadeKind, Places
from accounts.meetings import Meeting, Venue
from accounts.models import Player
from accounts.private import is_outsider
from core.features import Feature
from core.refusals import Code, Refusal
from game.challenges.models import Challenge, Delivery
from game.challenges.services import find_challenge
from game.play.models import Game


def _met_by(viewer: Player) -> Q:
    played = viewer.games.filter(challenge__isnull=False).values("challenge")
    return Q(pk__in=played) | Q(pk__in=Delivery.objects.filter(recipient=viewer).values("challenge"))


class ChallengeKind(MadeKind[Challenge]):
    name = "challenge"
    model = Challenge
    edit_label = "Reword"
    feature = Feature.CHALLENGES

    def find(self, viewer: Player, seen_id: str, places: Places) -> Found[Challenge]:
        """A sender doesn't escape a report by blocking one whom they have reached."""
        if is_outsider(viewer) or not re.fullmatch("[0-9a-f]+", seen_id):
            raise Refusal(Code.NOT_FOUND, "There is nothing here.")
        met = Challenge.objects.known_to(None).filter(_met_by(viewer), pk=seen_id).first()
        challenge = met or find_challenge(seen_id, viewer)
        return Found(challenge, challenge.sender.nickname, Meeting(challenge.sender_id))

    def text(self, thing: Challenge, places: Places) -> dict[str, str]:
        return {"Word": thing.spelled, "Clue": thing.clue, "Sender": thing.sender.nickname}

    def owner(self, thing: Challenge) -> Player:
        return thing.sender


class Challenges(Venue):
    """A challenge's sender and its players all see each other."""

    def meet(self, viewer: Player, seen_id: int, place: str) -> Meeting | None:
        if is_outsider(viewer):
            return None
        known = Challenge.objects.filter(_met_by(viewer) | Q(sender=viewer))
        met = (
            known.filter(sender=seen_id).exists()
            or Game.objects.filter(player=seen_id, challenge__in=known).exists()
            or Delivery.objects.filter(sender=seen_id, recipient=viewer).exists()
        )
        return Meeting(seen_id) if met else None
