from django.db import models

from game.rules.board import LENGTHS


class DailyWord(models.Model):
    """The word of one date and length: scheduled by a curator, or drawn when a player first asks."""

    date = models.DateField()
    length = models.PositiveSmallIntegerField(choices=[(length, f"{length} letters") for length in LENGTHS])
    word = models.CharField(max_length=6)
    cycle = models.PositiveIntegerField(default=1, help_text="Which pass through the list it belongs to")
    published = models.BooleanField(default=False, help_text="A player has opened it, so it never changes")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["date", "length"], name="one_daily_word")]

    def __str__(self) -> str:
        return f"{self.date}, {self.length} letters"


class DailyCalendar(models.Model):
    """One row. Whoever draws or schedules a word locks it first."""

    first_day = models.DateField()

    def __str__(self) -> str:
        return f"Dailies since {self.first_day}"
