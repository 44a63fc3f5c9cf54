"""Making, renaming, merging and removing players."""

from contextlib import suppress
from functools import partial
from typing import Any

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import F
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.urls import reverse

from accounts import renaming
from accounts.models import PersonalLink, Player
from accounts.nicknames import guest_nickname, needs_nickname, vet_nickname
from accounts.notices import services as notices
from accounts.player_data import features
from accounts.private import is_outsider
from accounts.spelling import composed, nickname_key
from core.realtime.broadcast import broadcast
from core.refusals import Code, Refusal
from core.sentences import Sentence

SIGN_OUTS_GROUP = "sign-outs"
NOT_WITH_A_TOKEN = Sentence("A token can't play rated games. Use a browser.")
_RENAMED_NOTICE = "renamed"


def create_guest(language: str, locale: str, *, pupil_of: str = "") -> Player:
    guest = Player(is_guest=True, language=language, locale=locale, pupil_of=pupil_of)
    guest.set_unusable_password()
    _save_with_guest_name(guest)
    return guest


def _save_with_guest_name(guest: Player) -> None:
    # Short numbers while they last.
    for digits in (4, 4, 5, 5, 6, 6, *[7] * 20):
        guest.username = guest_nickname(digits, guest.locale)
        with suppress(IntegrityError), transaction.atomic():
            guest.save()
            return
    raise Refusal(Code.UNAVAILABLE, "No guest name is free. Sign up to play.")


def lock_player(player: Player) -> None:
    """Make one player's requests take turns, until the transaction ends."""
    if not _lock(player):
        raise Refusal(Code.SIGNED_OUT, "This player no longer exists.")


def lock_guest(guest: Player) -> bool:
    """False if another tab has meanwhile signed them up, in or out, or staff have suspended them."""
    return _lock(guest, is_guest=True, is_active=True, generation=guest.generation)


def _lock(player: Player, **still: object) -> bool:
    # A weaker lock than FOR UPDATE, which would keep a room from storing this player's result.
    return bool(Player.objects.select_for_update(no_key=True).filter(pk=player.pk, **still).values_list("pk"))


def lock_for_renaming(player: Player) -> None:
    """Writing a nickname holds up every new row that points at its player.

    So a room or club that is storing one must not be waited for afterwards.
    """
    _lock(player)
    for feature in features():
        feature.lock(player)


def rename_player(player: Player, nickname: str, *, by_staff: bool = False) -> None:
    if player.is_pupil and not by_staff:
        raise Refusal(Code.NOT_ALLOWED, "You go by the name on your card.")
    nickname = composed(nickname)
    if nickname == player.username:
        return
    try:
        vet_nickname(nickname, owner=player, by_staff=by_staff)
        with transaction.atomic():
            lock_for_renaming(player)
            Player.objects.filter(pk=player.pk).update(username=nickname, nickname_key=nickname_key(nickname))
            player.username = nickname
            notices.withdraw(player=player, key=_RENAMED_NOTICE)
            announce_change(player)
    except ValidationError as reason:
        raise Refusal(Code.INVALID, reason.messages[0]) from None
    except IntegrityError:
        raise Refusal(Code.INVALID, "Someone already has that nickname.") from None


@transaction.atomic
def rename_by_moderator(player: Player, nickname: str, why: renaming.Why) -> None:
    old = player.nickname
    if nickname != old:
        rename_player(player, nickname, by_staff=True)
        change = Sentence("A moderator has renamed you {name}.", name=nickname)
        renaming.explain(
            player, change, old=old, new=nickname, why=why, key=_RENAMED_NOTICE, path=reverse("profile")
        )


@transaction.atomic
def end_browsers(guest: Player) -> None:
    """No session, ticket or socket is this guest any longer. To keep one, store it again with `play_as`."""
    Player.objects.filter(pk=guest.pk).update(generation=F("generation") + 1)
    guest.refresh_from_db(fields=["generation"])
    recheck_sockets(guest)


def end_link(guest: Player) -> None:
    """They are signing up, so whoever holds their link or card must have no way in."""
    PersonalLink.objects.filter(player=guest).delete()


def cancel_sign_up(guest: Player) -> None:
    """Of one who is locked for renaming. A sign-up that waits loses its nickname, password and address."""
    guest.refresh_from_db()
    if guest.awaits_email:
        EmailAddress.objects.filter(user=guest).delete()
        guest.email = ""
        guest.set_unusable_password()
        _save_with_guest_name(guest)
        announce_change(guest)


@transaction.atomic
def promote_guest(guest: Player) -> None:
    """A pupil is one until now, so that they keep their class on a private site while their email waits."""
    guest.is_guest, guest.pupil_of = False, ""
    guest.save(update_fields=["is_guest", "pupil_of"])
    end_link(guest)
    announce_change(guest)


@transaction.atomic
def merge_guest(*, guest: Player, account: Player) -> list[Sentence]:
    """`account` may be another guest. A pupil is left as they are. Returns what the player should be told."""
    lock_player(account)
    if guest.is_pupil or not lock_guest(guest):
        return []
    _depart(guest, account)
    news = [sentence for feature in features() for sentence in feature.merge(guest, account) or ()]
    guest.delete()
    return news


@transaction.atomic
def suspend_player(player: Player) -> None:
    player.is_active = False
    player.times_suspended += 1
    player.save(update_fields=["is_active", "times_suspended"])
    _depart(player)


@transaction.atomic
def delete_player(player: Player) -> None:
    """Another tab may have done it already."""
    if _lock(player):
        _depart(player)
        player.delete()


def warnings_before_deleting(player: Player) -> list[Sentence]:
    return [warning for feature in features() for warning in feature.warnings(player)]


def export_player(player: Player) -> dict[str, Any]:
    """All that the site holds on a player, but for the hash of their password."""
    return {name: part for feature in features() for name, part in feature.export(player).items()}


def known_as(player: Player) -> str:
    """The name for screens about their place: never a number such as Guest3314, if they have a better one."""
    if player.is_pupil or needs_nickname(player):
        return next(filter(None, (feature.known_as(player) for feature in features())), player.nickname)
    return player.nickname


def check_is_person(player: Player) -> None:
    """For what is rated. The site can't tell who is behind a token.

    Call it with the player locked, since another tab may just have made them a bot.
    """
    if Player.objects.filter(pk=player.pk, is_bot=True).exists():
        raise Refusal(Code.NOT_ALLOWED, "A bot can't play rated games.")
    if player.by_token:
        raise Refusal(Code.NOT_ALLOWED, NOT_WITH_A_TOKEN)


def may_reach(sender: Player, player: Player) -> bool:
    """Only the members of a pupil's club can reach them. On a private site, only an account is reached."""
    if is_outsider(player):
        return False
    return not player.is_pupil or any(feature.may_reach(sender, player) for feature in features())


def announce_change(player: Player) -> None:
    for feature in features():
        feature.changed(player)


def _depart(player: Player, account: Player | None = None) -> None:
    recheck_sockets(player)
    for feature in features():
        feature.depart(player, account)


@receiver(pre_delete, sender=Player)
def _forget(instance: Player, **_: Any) -> None:
    """A signal, so that no way of deleting a player can leave it out."""
    for feature in features():
        feature.forget(instance)


def recheck_sockets(player: Player) -> None:
    """Have each of the player's sockets, in every process, close unless its session or token still stands.

    Those that stay open take up the player's locale.
    """
    transaction.on_commit(partial(broadcast, SIGN_OUTS_GROUP, {"type": "session.ended", "player": player.pk}))
