"""Taking a report."""

import hashlib
import json
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.flags import kinds
from accounts.models import Flag, Player
from accounts.services import lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from core.text import one_line

FLAGS_PER_PLAYER = Limit("flags", 20, 3600, "Too many reports.")
FLAGS_PER_ADDRESS = Limit("flags-by-address", 2000, 3600, "Too many reports from this address.")
# This long after a report was closed, the same one again is news.
_RETRIES_END = timedelta(days=1)


def own_thing() -> Refusal:
    return Refusal(Code.NOT_ALLOWED, "That is your own, so you can't report it.")


@transaction.atomic
def report(
    reporter: Player,
    kind_name: str,
    seen_id: str,
    reason: str,
    *,
    places: kinds.Places,
    key: str | None,
    address: str,
) -> None:
    """A further report is stored only if it has a new reason or the text has changed, and adds no vote."""
    lock_player(reporter)
    own = Flag.objects.filter(reporter=reporter, kind=kind_name)
    reason = one_line(reason)
    # Before it is looked for, since it may have been taken down between a report and its retry.
    if key and own.filter(key=key, reason=reason).exists():
        return
    kind, found = kinds.kinds()[kind_name], kinds.find(reporter, kind_name, seen_id, places)
    owner = kind.owner(found.thing)
    if owner == reporter:
        raise own_thing()
    text = list(kind.text(found.thing, found.places).items())
    digest = hashlib.sha256(json.dumps([text, found.places]).encode()).hexdigest()
    earlier = own.filter(thing=str(found.thing.pk))
    # Under the same name only, or the reporter's download would show that two names are one player's.
    same = earlier.filter(digest=digest, known_as=found.name).exclude(
        closed_at__lt=timezone.now() - _RETRIES_END
    )
    if (same.filter(reason=reason) if reason else same).exists():
        return
    FLAGS_PER_PLAYER.spend(reporter.pk)
    FLAGS_PER_ADDRESS.spend(address)
    Flag.objects.create(
        kind=kind_name,
        thing=str(found.thing.pk),
        owner=owner,
        text=text,
        digest=digest,
        places=found.places,
        reporter=reporter,
        key=key or "",
        known_as=found.name,
        reason=reason,
        is_follow_up=earlier.waiting().exists(),
    )
