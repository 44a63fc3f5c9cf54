import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Player
from game.model_fields import LanguageField
from game.words.models import LIST_CHOICES, MAX_DEFINITION


class Edit(models.Model):
    """One act of curating, whether it changed one word or a whole dictionary."""

    language = LanguageField()
    at = models.DateTimeField("when", default=timezone.now)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    by_command = models.BooleanField(default=False)
    source = models.CharField("how", max_length=200)
    summary = models.TextField("what changed")

    class Meta:
        verbose_name_plural = "history"

    def __str__(self) -> str:
        return self.summary

    @property
    def who(self) -> str:
        return "the command line" if self.by_command else self.by.nickname if self.by else "a deleted account"


class Part(models.TextChoices):
    """What an edit can change about a word."""

    LIST = "list"
    DEFINITION = "definition"
    SPELLING = "spelling"


class WordChange(models.Model):
    """`old` and `new` are values of its `part`. A new word's old list is empty."""

    edit = models.ForeignKey(Edit, models.CASCADE, related_name="changes")
    word = models.CharField(max_length=6)
    part = models.CharField(max_length=10, choices=Part, default=Part.LIST)
    old = models.CharField(max_length=MAX_DEFINITION, blank=True)
    new = models.CharField(max_length=MAX_DEFINITION, blank=True)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["word"], name="changes_by_word")]

    def __str__(self) -> str:
        return self.word


class WordBatch(models.Model):
    """Part of a big edit that is committed, but not yet written to the words and the history."""

    language = LanguageField()
    edit = models.ForeignKey(Edit, models.SET_NULL, null=True, help_text="Null if the words don't move")
    part = models.CharField(max_length=10, choices=Part, default=Part.LIST)
    words = models.TextField(help_text="Separated by spaces: their tiles, or their new spellings")
    old = models.CharField(max_length=9, blank=True)
    new = models.CharField(max_length=9)
    curated_list = models.CharField(max_length=9, blank=True)
    displaced = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"words for {self.new}"


class Draft(models.Model):
    """Words that wait to be confirmed. They are in the database so that any web process can go on."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    by = models.ForeignKey(Player, models.CASCADE, related_name="+")
    language = LanguageField()
    made_at = models.DateTimeField(default=timezone.now)
    source = models.CharField(max_length=200)
    words = models.TextField(help_text="As they were written, separated by spaces")
    target = models.CharField(max_length=9, choices=LIST_CHOICES)
    replace = models.BooleanField(default=False)
    force = models.BooleanField(default=False)
    picked = models.BooleanField(default=False)
    skipped = models.JSONField(default=list, help_text="[line, entry, reason] for each unusable entry listed")
    skip_counts = models.JSONField(default=dict)
    notes = models.JSONField(default=list)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.source


class ReportedWord(models.Model):
    """One line of the curators' queue, which gathers every report of the same thing."""

    class Kind(models.TextChoices):
        MISSING = "missing", "Refused as a guess"
        BAD_ANSWER = "bad_answer", "Bad answer"

    class Status(models.TextChoices):
        OPEN = "open", "Waiting"
        ACCEPTED = "accepted"
        DISMISSED = "dismissed"

    language = LanguageField()
    word = models.CharField(max_length=6)
    kind = models.CharField("complaint", max_length=10, choices=Kind)
    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN)
    count = models.PositiveIntegerField("players", default=0)
    last_at = models.DateTimeField("last reported", default=timezone.now)
    decided_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    count_when_dismissed = models.PositiveIntegerField(default=0)
    # No constraint or index: edits are never deleted, and the table is small.
    settled_by = models.ForeignKey(
        Edit, models.DO_NOTHING, null=True, db_constraint=False, db_index=False, related_name="+"
    )

    class Meta:
        verbose_name = "report"
        constraints = [
            models.UniqueConstraint(fields=["language", "word", "kind"], name="one_line_per_complaint")
        ]

    def __str__(self) -> str:
        return self.word


class Report(models.Model):
    """Remembers who has reported a word, so that they count once, and why."""

    class Reason(models.TextChoices):
        OFFENSIVE = "offensive", "offensive"
        NAME = "name", "a name"
        TOO_HARD = "too_hard", "too hard"
        WRONG_DEFINITION = "wrong_definition", "wrong definition"

    about = models.ForeignKey(ReportedWord, models.CASCADE, related_name="reports", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="word_reports")
    reason = models.CharField(max_length=16, choices=Reason, blank=True, default="")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["about", "player"], name="one_report_per_player")]

    def __str__(self) -> str:
        return str(self.about)


def reported_only_as(reason: Report.Reason) -> models.Q:
    """Selects the lines whose reports all give this reason."""
    reports = Report.objects.filter(about=models.OuterRef("pk"))
    return models.Q(models.Exists(reports), ~models.Exists(reports.exclude(reason=reason)))


class RefusedGuess(models.Model):
    """A word that players tried and the dictionary refused."""

    language = LanguageField()
    word = models.CharField(max_length=6)
    sketch = models.BinaryField(help_text="Each player who tried it set one bit, which many others share")
    players = models.PositiveIntegerField(help_text="Estimated from the sketch")
    last_tried = models.DateField()
    dismissed = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "refused guesses"
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(fields=["language", "word"], name="one_line_per_refused_guess")
        ]

    def __str__(self) -> str:
        return self.word
