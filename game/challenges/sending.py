"""Sending a challenge to one player, and the notices that a challenge gives rise to."""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.friends.services import friend_ids
from accounts.models import Notice, Player
from accounts.notices import services as notices
from accounts.services import may_reach
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from game.challenges import wording
from game.challenges.models import Challenge, Delivery
from game.challenges.standings import attempts_seen_by, finish_of
from game.play.models import Game

MOST_UNANSWERED = 5
SENDINGS_PER_PLAYER = Limit("challenges-sent-to-players", 30, 3600, "Too many challenges sent to players.")


def find_recipient(sender: Player | None, player_id: int) -> Player:
    """An account reaches those whose profiles it may see. Anyone reaches those they have met in a challenge.

    A block looks like a hidden profile, or else the notice is stored and never shown. So nobody is told.
    """
    recipient = Player.objects.filter(pk=player_id, is_active=True).first()
    if sender and recipient:
        if recipient == sender:
            raise Refusal(Code.NOT_ALLOWED, "You can't challenge yourself.")
        if sender.blocks_made.named().filter(blocked=recipient).exists():
            raise Refusal(
                Code.NOT_ALLOWED, "You have blocked {recipient}. Unblock them first.", recipient=recipient
            )
        if may_reach(sender, recipient) and (_is_open_to(recipient, sender) or _have_met(sender, recipient)):
            return recipient
    if sender is None or sender.is_guest:
        raise Refusal(Code.NOT_ALLOWED, "Sending a challenge straight to a player needs an account.")
    raise Refusal(Code.NOT_FOUND, "That player can't be sent a challenge from here.")


def can_reach(sender: Player, player_id: int) -> bool:
    try:
        return bool(find_recipient(sender, player_id))
    except Refusal:
        return False


def send(challenge: Challenge, recipient_id: int) -> None:
    """Call this with the sender locked. Sending the same challenge to the same player again does nothing."""
    sender = challenge.sender
    recipient = find_recipient(sender, recipient_id)
    Delivery.objects.filter(sender=sender).exclude(pk__in=_recent(sender=sender)).delete()
    unanswered = _recent(sender=sender, recipient=recipient)
    if unanswered.filter(challenge=challenge).exists():
        return
    if challenge.attempts.filter(player=recipient).exists():
        return
    if unanswered.count() >= MOST_UNANSWERED:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "{recipient} hasn't played the last challenge that you sent. Wait for them.",
                "{recipient} hasn't played the last {count} challenges that you sent. Wait for them.",
                recipient=recipient,
                count=MOST_UNANSWERED,
            ),
        )
    SENDINGS_PER_PLAYER.spend(sender.pk)
    Delivery.objects.create(sender=sender, recipient=recipient, challenge=challenge)
    sentence, path = Sentence("{sender} challenges you."), challenge.get_absolute_url()
    notices.send(
        [recipient.pk],
        sentence,
        key=_sent_key(challenge),
        path=path,
        sender=sender,
        kind=Notice.Kind.CHALLENGES,
    )


def what_was_sent(challenge: Challenge, recipient: Player, *, since: datetime) -> Sentence:
    if challenge.deliveries.filter(recipient=recipient, sent_at__gte=since).exists():
        return Sentence("Sent to {name}. Anyone else can play it by its link.", name=recipient)
    if challenge.attempts.filter(player=recipient).exists():
        return Sentence("Nothing was sent, since {name} has taken up this challenge already.", name=recipient)
    return Sentence(
        "You had sent this challenge to {name} already. It is waiting for them under Challenges.",
        name=recipient,
    )


def waiting_for(player: Player) -> QuerySet[Challenge]:
    """Those that were sent to the player, and those that they have begun."""
    sent = _recent(recipient=player).exclude(sender__in=player.blocks_made.values("blocked"))
    attempts = player.games.filter(challenge__isnull=False)
    unplayed = Q(pk__in=sent.values("challenge")) & ~Q(pk__in=attempts.values("challenge"))
    begun = Q(pk__in=attempts.filter(status=Game.Status.PLAYING).values("challenge"))
    return Challenge.objects.known_to(player).filter(unplayed | begun).exclude(sender=player)


def note_taken_up(challenge: Challenge, player: Player) -> None:
    challenge.deliveries.filter(recipient=player).delete()
    notices.withdraw(key=_sent_key(challenge), player=player)


def tell_sender(challenge: Challenge, game: Game) -> None:
    """One notice for each challenge, so that a whole class playing it doesn't bury its sender."""
    # Its notice would never be shown, and would replace one that is.
    if challenge.sender.blocks_made.filter(blocked=game.player).exists():
        return
    others = attempts_seen_by(challenge.sender, finished=True).filter(challenge=challenge).exclude(pk=game.pk)
    notices.send(
        [challenge.sender_id],
        wording.news_for_sender(challenge, finish_of(challenge, game), others.count()),
        key=_played_key(challenge),
        sender=game.player,
        path=challenge.get_absolute_url(),
        button=Notice.Button.SEE,
        kind=Notice.Kind.CHALLENGES,
    )


def withdraw_news(challenge: Challenge) -> None:
    notices.withdraw(key=_played_key(challenge))


def withdraw_notices(challenge: Challenge) -> None:
    notices.withdraw(key__in=(_sent_key(challenge), _played_key(challenge)))


def _is_open_to(recipient: Player, sender: Player) -> bool:
    if sender.is_guest or recipient.is_guest or recipient.blocks_made.filter(blocked=sender).exists():
        return False
    return not recipient.hides_profile or sender.pk in friend_ids(recipient)


def _have_met(one: Player, other: Player) -> bool:
    attempts = Game.objects.filter(challenge__taken_down=False)
    return attempts.filter(
        Q(player=one, challenge__sender=other) | Q(player=other, challenge__sender=one)
    ).exists()


def _recent(**parties: Player) -> QuerySet[Delivery]:
    return Delivery.objects.filter(sent_at__gt=timezone.now() - notices.LONGEST_WAIT, **parties)


def _sent_key(challenge: Challenge) -> str:
    return f"challenge-sent:{challenge.pk}"


def _played_key(challenge: Challenge) -> str:
    return f"challenge-played:{challenge.pk}"
