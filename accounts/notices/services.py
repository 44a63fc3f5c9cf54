"""Telling players something on whatever page they have open, or on the next one that they open.

Call these in the transaction that makes the notice true or untrue. Open pages hear after the commit.
"""

from collections.abc import Collection, Iterable
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import FriendsStamp, Notice, Player
from accounts.push import queue
from core.realtime.broadcast import broadcast
from core.sentences import Sentence

GROUP = "friends"
LONGEST_WAIT = timedelta(days=30)


@transaction.atomic
def send(
    player_ids: Iterable[int],
    sentence: Sentence,
    *,
    key: str,
    path: str,
    button: Notice.Button = Notice.Button.OPEN,
    wait: timedelta = LONGEST_WAIT,
    sender: Player | None = None,
    room_code: str = "",
    kind: Notice.Kind | None = None,
) -> None:
    """`key` names the subject, such as "club-party:12". A player's notice with the same key is replaced.

    A notice with a `sender` is never shown to one who has blocked them. One with a `room_code` ends when its
    player sits down there, its sender leaves, or the room closes. One with a `kind` is also pushed to a
    player who is away, and may be read on a locked screen: it must hold no word, clue or pack's title.
    """
    # In order, so that two sendings can't deadlock.
    ordered = sorted(set(player_ids))
    content = {
        "sentence": sentence.stored(),
        "path": path,
        "button": button,
        "sender": sender,
        "room_code": room_code,
        "kind": kind or "",
        "expires_at": timezone.now() + wait,
    }
    Notice.objects.bulk_create(
        [Notice(player_id=player_id, key=key, **content) for player_id in ordered],
        update_conflicts=True,
        unique_fields=["player", "key"],
        update_fields=[*content, "token", "sent_at"],
    )
    if kind:
        queue.add_notice(ordered, key, kind)
    announce(ordered)


@transaction.atomic(savepoint=False)
def reword(key: str, sentence: Sentence) -> None:
    """For a notice whose subject has changed, though there is no news: one that was dismissed stays so."""
    outdated = [each for each in Notice.objects.filter(key=key) if each.sentence != sentence.stored()]
    Notice.objects.filter(pk__in=[each.pk for each in outdated]).update(sentence=sentence.stored())
    announce(each.player_id for each in outdated)


@transaction.atomic(savepoint=False)
def withdraw(*conditions: Q, **fields: object) -> None:
    """Remove the notices that match, as for `filter`: `withdraw(key=key, player=player)`."""
    notices = Notice.objects.filter(*conditions, **fields)
    if found := list(notices.values_list("player", "sender", "room_code")):
        notices.delete()
        # A host's page lists those whom they have invited.
        hosts = [sender for _, sender, room_code in found if sender and room_code]
        announce([*hosts, *(player for player, _, _ in found)])


def announce(player_ids: Iterable[int]) -> None:
    """Their notices or friends have changed. The stamps make up for a lost broadcast."""
    # In order, so that two announcements can't deadlock.
    if ordered := sorted(set(player_ids)):
        FriendsStamp.objects.bulk_create(
            [FriendsStamp(player_id=player_id) for player_id in ordered],
            update_conflicts=True,
            unique_fields=["player"],
            update_fields=["token"],
        )
        transaction.on_commit(partial(broadcast, GROUP, {"type": "friends.changed", "players": ordered}))


def read_stamps(player_ids: Collection[int]) -> dict[int, str]:
    stored = FriendsStamp.objects.filter(player__in=player_ids).values_list("player", "token")
    return dict.fromkeys(player_ids, "") | dict(stored)
