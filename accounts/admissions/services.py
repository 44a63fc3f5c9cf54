"""Making, renewing and using admissions."""

import hashlib
import re
import secrets
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.utils import timezone

from accounts.models import Admission, Player
from accounts.services import promote_guest
from accounts.waiting import accounts_at
from core.pacing import delete_gradually
from core.refusals import Code, Refusal
from core.sentences import Sentence
from core.text import name_key

LASTS = timedelta(days=14)
KEPT_ONCE_EXPIRED = timedelta(days=90)
MOST_AT_ONCE = 500
USED_UP = Sentence("This invitation has been used or withdrawn, or is too old.")

_IN_A_LINK = re.compile(r"/me/welcome-([0-9a-f]{32})\b")


class Invitee(NamedTuple):
    name: str
    # In lower case, or empty.
    email: str

    @property
    def key(self) -> str:
        """Who they are. A digest, since folding a name can make it many times as long."""
        known_by = f"address {self.email}" if self.email else f"name {name_key(self.name)}"
        return hashlib.sha256(known_by.encode()).hexdigest()


def is_link(text: str) -> bool:
    return bool(_IN_A_LINK.search(text))


def admission_at(link: str) -> Admission | None:
    """Used and expired ones too."""
    found = _IN_A_LINK.search(link)
    return Admission.objects.filter(code=found[1]).first() if found else None


def open_admission_at(link: str) -> Admission | None:
    admission = admission_at(link)
    return admission if admission and admission.is_open else None


def still_open(admissions: QuerySet[Admission]) -> QuerySet[Admission]:
    return admissions.filter(player=None, expires_at__gt=timezone.now())


def admissions_of(people: Iterable[Invitee]) -> QuerySet[Admission]:
    return Admission.objects.filter(key__in=[person.key for person in people])


def accounts_of(people: Sequence[Invitee]) -> dict[str, str]:
    """The nicknames of those who have an account already, by their `key`."""
    accounts = Player.objects.filter(is_guest=False).annotate(address=Lower("email"))
    holders = accounts.filter(address__in=[person.email for person in people if person.email])
    joined = admissions_of(people).exclude(player=None).values_list("key", "player__username")
    return dict(joined) | {
        Invitee("", address).key: nickname for address, nickname in holders.values_list("address", "username")
    }


@transaction.atomic
def invite(people: Sequence[Invitee], *, by: Player, locale: str, by_mail: bool) -> QuerySet[Admission]:
    """Safe to repeat: whoever has an open admission keeps it, and is mailed only if no mail has gone."""
    have_accounts = accounts_of(people)
    wanted = [person for person in people if person.key not in have_accounts]
    expiry = timezone.now() + LASTS
    new = [
        Admission(
            **person._asdict(),
            key=person.key,
            code=_new_code(),
            expires_at=expiry,
            locale=locale,
            invited_by=by,
        )
        for person in wanted
    ]
    Admission.objects.bulk_create(new, ignore_conflicts=True)
    admissions = admissions_of(wanted)
    _replace_expired(admissions)
    if by_mail:
        unsent = admissions.exclude(mail__in=[Admission.Mail.SENT, Admission.Mail.SENDING])
        unsent.update(locale=locale)
        queue_mail(unsent)
    return admissions


@transaction.atomic
def renew(admissions: QuerySet[Admission]) -> None:
    """Each unused one lasts its full time from now. A link that still works is kept."""
    _replace_expired(admissions)
    admissions.filter(player=None).update(expires_at=timezone.now() + LASTS)


def queue_mail(admissions: QuerySet[Admission]) -> None:
    still_open(admissions).exclude(email="").update(mail=Admission.Mail.WAITING, mail_fault="")


def withdraw(admissions: QuerySet[Admission]) -> int:
    """How many there were that nobody had used."""
    return admissions.filter(player=None).delete()[0]


def admit(admission: Admission, player: Player) -> None:
    """Call this in the transaction that signs the player up, so that a link makes one account or none."""
    if not still_open(Admission.objects.filter(pk=admission.pk, code=admission.code)).update(player=player):
        raise Refusal(Code.STALE, USED_UP)
    address = admission.email
    if address and not player.email and not accounts_at(address).exists():
        # Only a link that was mailed says anything of the mailbox.
        verified = admission.mail == Admission.Mail.SENT
        EmailAddress.objects.create(user=player, email=address, primary=True, verified=verified)
        player.email = address
        player.save(update_fields=["email"])
    promote_guest(player)


def clean_up() -> None:
    delete_gradually(Admission.objects.filter(player=None, expires_at__lt=timezone.now() - KEPT_ONCE_EXPIRED))


def _replace_expired(admissions: QuerySet[Admission]) -> None:
    """With a new code, so that a link which has stopped working never works again."""
    now = timezone.now()
    expired = admissions.filter(player=None, expires_at__lte=now)
    for pk in list(expired.values_list("pk", flat=True)):
        expired.filter(pk=pk).update(
            code=_new_code(), expires_at=now + LASTS, mail=Admission.Mail.NONE, mail_fault=""
        )


def _new_code() -> str:
    return secrets.token_hex(16)
