from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts.models.friends import new_token
from accounts.models.player import Player
from core.features import Feature
from core.sentences import Sentence

# A friend's invitation to a room. Pages and programs get these in a list of their own.
IS_INVITATION = models.Q(sender__isnull=False) & ~models.Q(room_code="")


class Notice(models.Model):
    """A sentence and a link, which wait for a player until they are dismissed, withdrawn or expired."""

    class Button(models.TextChoices):
        OPEN = "open", pgettext_lazy("a notice's button", "Open")
        SEE = "see", pgettext_lazy("a notice's button", "See")

    class Kind(models.TextChoices):
        """What is also pushed to a player who is away. They can turn each off."""

        INVITATIONS = "invitations", pgettext_lazy("a kind of notification", "Invitations from friends")
        CHALLENGES = "challenges", pgettext_lazy("a kind of notification", "Challenges")
        DUELS = "duels", pgettext_lazy("a kind of notification", "Duel results")
        PARTIES = "parties", pgettext_lazy("a kind of notification", "A club's party begins")
        # Translators: Someone has pressed “That's me” at a door, or has had a club owner's answer.
        CLAIMS = "claims", pgettext_lazy("a kind of notification", "Getting back into a club or a party")
        HOMEWORK = "homework", pgettext_lazy("a kind of notification", "Homework")
        EVENTS = "events", pgettext_lazy("a kind of notification", "Events that you asked to be reminded of")

    # No constraint, so that a player who is deleted at that moment doesn't fail a notice to many.
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False, db_constraint=False)
    key = models.CharField(max_length=100, db_index=True, help_text="What it is about")
    # New at each sending, so that dismissing an old notice can't dismiss its replacement.
    token = models.CharField(max_length=32, default=new_token)
    sender = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+", db_constraint=False)
    sentence = models.JSONField(help_text="Its {sender} is filled in when it is read")
    path = models.TextField()
    button = models.CharField(max_length=20, choices=Button, help_text="What opens the path")
    room_code = models.CharField(max_length=5, blank=True, db_index=True, help_text="The room it calls to")
    kind = models.CharField(max_length=20, choices=Kind, blank=True, help_text="If blank, it is never pushed")
    sent_at = models.DateTimeField(default=timezone.now)
    pushed_at = models.DateTimeField(null=True, help_text="When it, or one that it replaced, last was")
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_notice_a_key")]

    def __str__(self) -> str:
        return str(Sentence.restored(self.sentence, sender=self.sender))


def kinds_turned_off() -> list[Notice.Kind]:
    features = {Notice.Kind.CHALLENGES: Feature.CHALLENGES, Notice.Kind.DUELS: Feature.DUELS}
    return [kind for kind, feature in features.items() if not feature.is_on]
