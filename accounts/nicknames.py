"""Which nicknames a player may choose."""

import re

from django.conf import settings
from django.core.exceptions import ValidationError

from accounts import hooks
from accounts import nickname_terms as terms
from accounts.models.player import NICKNAME_TAKEN, Player, nickname_shape

OFFENSIVE = "That nickname could offend. Choose another."

_DIGITS_AS_LETTERS = [str.maketrans("0134579", f"o{one}eastg") for one in "il"]
_WORD = re.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
# A digit at the end of a name is a number, and anywhere else it may stand for a letter.
_LAST_NUMBER = re.compile(r"(?<![0-9])[0-9]{2,}$")


def _any_of(words: str) -> re.Pattern[str]:
    """Letters may be drawn out, as in `fuuuck`."""
    return re.compile("|".join("+".join(word) for word in sorted(words.split(), key=len, reverse=True)))


_INNOCENT = re.compile("|".join(terms.INNOCENT.split()))
_OFFENSIVE = _any_of(terms.OFFENSIVE_ANYWHERE)
_STAFF = _any_of(terms.STAFF_ANYWHERE)


def vet_nickname(nickname: str, *, owner: Player | None = None) -> None:
    """Raise ValidationError, with the reason, unless `owner` (or a newcomer) may take this nickname."""
    nickname_shape(nickname)
    _check_meaning(nickname)
    holders = Player.objects.filter(username__iexact=nickname)
    if (holders.exclude(pk=owner.pk) if owner else holders).exists():
        raise ValidationError(NICKNAME_TAKEN)


def _check_meaning(nickname: str) -> None:
    plain = _LAST_NUMBER.sub("", nickname)
    readings = [plain, *(plain.translate(table) for table in _DIGITS_AS_LETTERS)]
    squeezed = {re.sub("[^a-z]", "", reading.lower()) for reading in readings}
    words = squeezed | {word.lower() for reading in readings for word in _WORD.findall(reading)}
    suspect = " ".join(_INNOCENT.sub(" ", letters) for letters in squeezed)
    if any(re.fullmatch("guest[a-z]?", letters) for letters in squeezed) or re.match(
        "(?i)guest[0-9_-]", nickname
    ):
        raise ValidationError("Nicknames like that are kept for guests.")
    if "bot" in words or any(re.fullmatch("(owl|toad|raven|newt|moth)bot", letters) for letters in squeezed):
        raise ValidationError("Nicknames like that are kept for bots.")
    if _STAFF.search(suspect) or words & {*terms.STAFF_ALONE.split(), settings.SITE_NAME.lower()}:
        raise ValidationError("That nickname looks like the site's staff. Choose another.")
    if _OFFENSIVE.search(suspect) or words.intersection(terms.OFFENSIVE_ALONE.split()):
        raise ValidationError(OFFENSIVE)
    hooks.vetting_nickname.send(None, words=words)
