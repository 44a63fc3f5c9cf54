from django.db import models

from game.model_fields import LanguageField
from game.words.models import Word


class AnswerFigures(models.Model):
    """Running totals of the boards that had this answer."""

    language = LanguageField()
    word = models.CharField(max_length=6)
    # Not a foreign key: a language is played before curators open it, and only then does it get rows.
    listed = models.ForeignObject(
        Word, models.DO_NOTHING, ["language", "word"], ["language", "text"], null=True, related_name="+"
    )
    games = models.PositiveIntegerField()
    solved = models.PositiveIntegerField()
    rows = models.PositiveBigIntegerField(help_text="The sum of the rows that it was solved on")

    class Meta:
        verbose_name = "answer"
        verbose_name_plural = "answers in play"
        default_permissions = ("view",)
        constraints = [models.UniqueConstraint(fields=["language", "word"], name="one_line_per_answer")]

    def __str__(self) -> str:
        return self.word
