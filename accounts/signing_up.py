"""Who may have an account. allauth's adapters and forms ask here, for every way in.

An admission from staff passes all of it. `createsuperuser` never asks.
"""

from django.conf import settings

from accounts.models import Player
from core.sentences import Sentence

_CLOSED = Sentence("Accounts here are by invitation. If you have one, open its link.")


def site_sends_mail() -> bool:
    return bool(settings.ACCOUNT_EMAIL_VERIFICATION == "mandatory")


def is_open() -> bool:
    """Whether anyone can sign up uninvited, and so whether a page may offer it."""
    return bool(settings.ACCESS != "closed")


def takes_passwords() -> bool:
    """Without mail, only a provider can show that an address is in the domains."""
    return is_open() and (site_sends_mail() or not settings.SIGNUP_DOMAINS)


def domain_rule() -> Sentence | None:
    if not settings.SIGNUP_DOMAINS:
        return None
    # Translators: {domains} is a list, such as “@school.org, @staff.school.org”.
    return Sentence(
        "An account here needs a confirmed email address that ends in {domains}.", domains=_listed()
    )


def why_not(*confirmed: str) -> Sentence | None:
    """For someone uninvited, whose addresses these are, or will be once they follow a link."""
    if not is_open():
        return _CLOSED
    return None if any(map(_is_in_domains, confirmed)) else domain_rule()


def why_not_by_password(address: str) -> Sentence | None:
    """Asked again when the sign-up is finished, since the settings may have changed while it waited."""
    return why_not(address) if site_sends_mail() else why_not()


def why_not_this_address(account: Player, address: str) -> Sentence | None:
    """An address in the domains can only be changed for another in them.

    Otherwise one mailbox could make account after account, and pass each to an outsider.
    An account that was invited from elsewhere, or is older than the setting, may have any address.
    """
    if _is_in_domains(account.email) and not _is_in_domains(address):
        return Sentence("Your address must still end in {domains}.", domains=_listed())
    return None


def why_not_confirm(player: Player, address: str) -> Sentence | None:
    """For a link in a mail, which may be older than the settings. Following it confirms the address."""
    return why_not(address) if player.is_guest else why_not_this_address(player, address)


def _is_in_domains(address: str) -> bool:
    """The whole domain must match: anyone can register one that ends or begins like a school's."""
    _, at, domain = address.rpartition("@")
    return bool(at) and _in_ascii(domain.lower()) in map(_in_ascii, settings.SIGNUP_DOMAINS)


def _in_ascii(domain: str) -> str:
    """Not by Python's `idna` codec, which takes straße.de for strasse.de."""
    labels = domain.split(".")
    return ".".join(each if each.isascii() else f"xn--{each.encode('punycode').decode()}" for each in labels)


def _listed() -> str:
    return ", ".join(f"@{domain}" for domain in settings.SIGNUP_DOMAINS)
