from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models.nickname_key import NicknameKeyField, roughly
from accounts.spelling import is_well_formed, mixes_scripts
from accounts.tokens.labels import labelled

LONGEST_NICKNAME = 12
NICKNAME_RULE = _("A nickname has 5 to 12 characters: letters, digits, _ and -.")
NICKNAME_TAKEN = _("Someone already has that nickname.")
# `Player.has_card`, for queries.
HAS_CARD = models.Q(pupil_of__gt="", password__startswith=UNUSABLE_PASSWORD_PREFIX)


def nickname_shape(nickname: str) -> None:
    if not is_well_formed(nickname):
        raise ValidationError(NICKNAME_RULE)
    if mixes_scripts(nickname):
        raise ValidationError(_("A nickname can't mix alphabets, such as Latin and Cyrillic."))


class Player(AbstractUser):
    """Guests are players too, so that signing up moves no history. A suspended player is not active."""

    class Theme(models.TextChoices):
        AUTO = "auto", pgettext_lazy("theme", "Match my device")
        LIGHT = "light", pgettext_lazy("theme", "Light")
        DARK = "dark", pgettext_lazy("theme", "Dark")

    class Keyboard(models.TextChoices):
        # The keyboard of each board's language.
        AUTO = "auto", pgettext_lazy("keyboard layout", "Auto")
        QWERTY = "qwerty", "QWERTY"
        AZERTY = "azerty", "AZERTY"
        QWERTZ = "qwertz", "QWERTZ"
        # Translators: The keys in alphabetical order: the first and last letters of your alphabet.
        ABC = "abc", pgettext_lazy("keyboard layout", "A–Z")

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        "nickname",
        max_length=LONGEST_NICKNAME,
        unique=True,
        validators=[nickname_shape],
        error_messages={"unique": NICKNAME_TAKEN},
    )
    # A letter may be two in the key, as ß is.
    nickname_key = NicknameKeyField(max_length=24, editable=False)
    is_guest = models.BooleanField("guest", default=False)
    is_bot = models.BooleanField("bot", default=False, editable=False, help_text="By its own word, for good")
    off_boards = models.BooleanField("struck from the leaderboards", default=False)
    hides_profile = models.BooleanField(default=False, help_text="From all but friends")
    # Part of the hash that each session holds, so raising it ends them all for good.
    times_suspended = models.PositiveIntegerField(default=0, editable=False)
    # A guest's sessions and tickets hold this, so raising it ends them.
    generation = models.PositiveIntegerField(default=0, editable=False)
    pupil_of = models.CharField(
        max_length=32, blank=True, editable=False, help_text="The id of the club whose owner added this guest"
    )
    was_offered_link = models.BooleanField(default=False, editable=False)
    barred_names = models.JSONField(default=list, editable=False, help_text="That moderators took away")

    sound = models.BooleanField("sound effects", default=True)
    music = models.BooleanField(default=False)
    theme = models.CharField(max_length=5, choices=Theme, default=Theme.AUTO)
    contrast = models.BooleanField("high contrast", default=False)
    keyboard = models.CharField(max_length=6, choices=Keyboard, default=Keyboard.AUTO)
    language = models.CharField(
        max_length=8, blank=True, help_text="The code of their words. If blank, their browser decides"
    )
    locale = models.CharField(
        max_length=8, blank=True, help_text="The code of their pages. If blank, their browser decides"
    )

    # Not stored: the call or socket that this object was read for came with a token.
    by_token = False

    REQUIRED_FIELDS = ["email"]

    class Meta:
        indexes = [
            # Not unique, since it is rough, and nicknames that look alike were once allowed.
            models.Index(roughly("nickname_key"), name="nickname_roughly"),
            models.Index(fields=["pupil_of"], name="pupils_by_club"),
        ]
        constraints = [models.UniqueConstraint(fields=["nickname_key"], name="one_player_a_nickname")]

    def __str__(self) -> str:
        return self.shown_name

    @property
    def shown_name(self) -> str:
        return labelled(self.username, self.is_bot)

    @property
    def nickname(self) -> str:
        return self.username

    @property
    def awaits_email(self) -> bool:
        """They have signed up, and stay a guest until their address is confirmed."""
        return self.is_guest and self.has_usable_password()

    @property
    def is_pupil(self) -> bool:
        """Their club's owner holds their link, so they must hold nothing that lies beyond that club."""
        return bool(self.pupil_of)

    @property
    def has_card(self) -> bool:
        """A pupil who hasn't signed up. Only such a player is deleted with their place."""
        return self.is_pupil and not self.awaits_email

    def expects(self, language: object) -> bool:
        """Whether a board's language goes without saying, since they have chosen no other."""
        if self.language and self.language not in settings.WORD_LANGUAGES:
            # The site has dropped their choice.
            return list(settings.WORD_LANGUAGES) == [str(language)]
        return self.language in ("", str(language))

    def get_session_auth_hash(self) -> str:
        of_password = super().get_session_auth_hash()
        if not self.times_suspended:
            return of_password
        return salted_hmac(f"suspended {self.times_suspended}", of_password, algorithm="sha256").hexdigest()

    def get_full_name(self) -> str:
        return self.username

    get_short_name = get_full_name
