from django.db import models
from django.utils import timezone

from accounts.models import Player


class ReportedWord(models.Model):
    """One line of the curators' queue, which gathers every report of the same thing."""

    class Kind(models.TextChoices):
        MISSING = "missing", "Refused as a guess"
        BAD_ANSWER = "bad_answer", "Bad answer"

    class Status(models.TextChoices):
        OPEN = "open", "Waiting"
        ACCEPTED = "accepted"
        DISMISSED = "dismissed"

    word = models.CharField(max_length=6)
    kind = models.CharField("complaint", max_length=10, choices=Kind)
    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN)
    count = models.PositiveIntegerField("players", default=0)
    last_at = models.DateTimeField("last reported", default=timezone.now)
    decided_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    count_when_dismissed = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = "report"
        constraints = [models.UniqueConstraint(fields=["word", "kind"], name="one_line_per_complaint")]

    def __str__(self) -> str:
        return self.word


class Report(models.Model):
    """Remembers who has reported a word, so that they count once."""

    about = models.ForeignKey(ReportedWord, models.CASCADE, related_name="reports", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="word_reports")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["about", "player"], name="one_report_per_player")]

    def __str__(self) -> str:
        return str(self.about)
