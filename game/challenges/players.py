from typing import Any

from accounts.models import Player
from accounts.player_data import PlayerData
from game.challenges import sending
from game.challenges.models import Challenge, Delivery
from game.play.models import Game


class Challenges(PlayerData):
    relations = ("game.Challenge.sender", "game.Delivery.recipient", "game.Delivery.sender")
    keeps_guest = {"game.Challenge.sender": "created_at"}

    def merge(self, guest: Player, account: Player) -> None:
        """A board on what is now the player's own challenge stays theirs, but leaves its table."""
        both = (guest, account)
        own = Challenge.objects.filter(sender__in=both)
        Game.objects.filter(player__in=both, challenge__in=own).update(challenge=None)
        # Only one of two attempts will stand, and the sender's news may be of the other.
        for challenge in Challenge.objects.filter(attempts__player=guest).filter(attempts__player=account):
            sending.withdraw_news(challenge)
        guest.challenges.update(sender=account)
        Delivery.objects.filter(sender=guest).update(sender=account)
        Delivery.objects.filter(recipient=guest).update(recipient=account)
        taken_up = Game.objects.filter(player__in=both).values("challenge")
        for challenge in Challenge.objects.filter(deliveries__recipient=account, pk__in=taken_up):
            sending.note_taken_up(challenge, account)

    def holds_more_than_boards(self, player: Player) -> bool:
        """An attempt opens the challenge's table, and lets its sender reach them."""
        return (
            player.challenges.exists()
            or player.games.filter(challenge__isnull=False).exists()
            or Delivery.objects.filter(recipient=player).exists()
        )

    def export(self, player: Player) -> dict[str, Any]:
        """The player's attempts are among their games and results."""
        sent = Delivery.objects.filter(sender=player).values_list("challenge", "recipient__username")
        return {
            "challenges": [
                each | {"language": each["language"].code}
                for each in player.challenges.order_by("created_at").values()
            ],
            "challenges_sent": [{"token": token, "to": nickname} for token, nickname in sent],
            "challenges_waiting": [
                {"token": each.pk, "from": each.sender.nickname} for each in sending.waiting_for(player)
            ],
        }
