from django.db import models
from django.db.models.functions import Coalesce, Length, NullIf

from game.model_fields import LanguageField
from game.rules.board import LENGTHS
from game.words.lists import WordList

LIST_CHOICES = [(on.value, on.value.capitalize()) for on in WordList]
MAX_DEFINITION = 200
MAX_SPELLING = 12
# As `Word.spelling`, in a query.
SPELLING = Coalesce(
    NullIf("curated_spelling", models.Value("")), NullIf("shipped_spelling", models.Value("")), "text"
)


class Word(models.Model):
    """What shipped is kept apart from what a curator chose, so an upgrade changes only the former."""

    language = LanguageField()
    text = models.CharField("word", max_length=6, help_text="Its tiles")
    shipped_list = models.CharField(max_length=9, choices=LIST_CHOICES, blank=True)
    curated_list = models.CharField(max_length=9, choices=LIST_CHOICES, blank=True)
    shipped_definition = models.TextField(blank=True)
    curated_definition = models.CharField(max_length=MAX_DEFINITION, blank=True)
    shipped_spelling = models.CharField(max_length=MAX_SPELLING, blank=True)
    curated_spelling = models.CharField(max_length=MAX_SPELLING, blank=True)
    displaced = models.BooleanField(
        default=False, help_text="Nobody chose its list: it was only left out of a file that replaced one"
    )

    length = models.GeneratedField(
        expression=Length("text"), output_field=models.IntegerField(), db_persist=True
    )
    on_list = models.GeneratedField(
        verbose_name="list",
        expression=Coalesce(NullIf("curated_list", models.Value("")), "shipped_list"),
        output_field=models.CharField(max_length=9, choices=LIST_CHOICES),
        db_persist=True,
    )

    class Meta:
        indexes = [models.Index(fields=["language", "on_list", "length"], name="words_by_list")]
        constraints = [models.UniqueConstraint(fields=["language", "text"], name="one_word_a_language")]

    def __str__(self) -> str:
        return self.text

    @property
    def definition(self) -> str:
        return self.curated_definition or self.shipped_definition

    @property
    def spelling(self) -> str:
        return self.curated_spelling or self.shipped_spelling or self.text


class WordsVersion(models.Model):
    """A language's token changes with every edit, so that each process knows to reload its words."""

    language = LanguageField(primary_key=True)
    token = models.CharField(max_length=32)
    shipped_digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.token


class DailyWord(models.Model):
    """The word of one date, length and language: scheduled by a curator, or drawn when needed."""

    language = LanguageField()
    date = models.DateField()
    length = models.PositiveSmallIntegerField(choices=[(length, f"{length} letters") for length in LENGTHS])
    word = models.CharField(max_length=6)
    cycle = models.PositiveIntegerField(default=1, help_text="Which pass through the list it belongs to")
    published = models.BooleanField(default=False, help_text="A player has opened it, so it never changes")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["date", "length", "language"], name="one_daily_word")]

    def __str__(self) -> str:
        return f"{self.date}, {self.length} letters"


class DailyCalendar(models.Model):
    """One row. Whoever draws or schedules a word locks it first."""

    first_day = models.DateField()

    def __str__(self) -> str:
        return f"Dailies since {self.first_day}"
