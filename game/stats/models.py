from django.db import models

from game.words.models import Word


class AnswerFigures(models.Model):
    """Running totals of the boards that had this answer."""

    # No constraint, since the totals outlast a word that an upgrade drops.
    word = models.OneToOneField(
        Word, models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    games = models.PositiveIntegerField()
    solved = models.PositiveIntegerField()
    rows = models.PositiveBigIntegerField(help_text="The sum of the rows that it was solved on")

    class Meta:
        verbose_name = "answer"
        verbose_name_plural = "answers in play"
        default_permissions = ("view",)

    def __str__(self) -> str:
        return str(self.pk)
