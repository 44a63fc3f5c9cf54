"""How each answer plays."""

from django.contrib import admin
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils.html import format_html

from core.admin import ChoiceFilter
from game.rules.board import ROWS
from game.stats import answer_figures
from game.stats.models import AnswerFigures
from game.words.curation.admin.moving import WordRowsAdmin, move_action, row_buttons, word_link
from game.words.lists import WordList
from game.words.models import Word

_EXPLANATIONS = {
    "hard": f"Normal words that are solved in under {answer_figures.HARD_BELOW_PERCENT} % "
    f"of at least {answer_figures.ENOUGH_GAMES} games.",
    "easy": f"Advanced words that are solved in {answer_figures.EASY_FROM_PERCENT} % or more "
    f"of at least {answer_figures.ENOUGH_GAMES} games, by row {answer_figures.EASY_UP_TO_ROW} on average.",
}


class PlaysFilter(ChoiceFilter):
    title = "how it plays"
    parameter_name = "plays"
    options = {
        "hard": ("Too hard for Normal", answer_figures.TOO_HARD),
        "easy": ("Easy for Advanced", answer_figures.EASY),
    }


def _word_of(line: AnswerFigures) -> Word:
    assert line.listed, "only listed answers are shown"
    return line.listed


@admin.register(AnswerFigures)
class AnswerFiguresAdmin(WordRowsAdmin[AnswerFigures]):
    list_display = ("answer", "list_name", "games", "solve_rate", "mean_row")
    list_filter = (PlaysFilter, "listed__length")
    list_select_related = ("listed",)
    search_fields = ("word",)
    actions = tuple(
        move_action(target, "Moved from the figures")
        for target in (WordList.NORMAL, WordList.ADVANCED, WordList.GUESS)
    )

    def all_rows(self) -> QuerySet[AnswerFigures]:
        return answer_figures.of_answers()

    def get_ordering(self, request: HttpRequest) -> tuple[str, ...]:
        first = {"hard": "solve_rate", "easy": "mean_row"}.get(request.GET.get("plays", ""), "-games")
        return (first, "alphabetical")

    def explanation(self, request: HttpRequest) -> str:
        listed = _EXPLANATIONS.get(request.GET.get("plays", ""), "Every answer that has been played.")
        return listed + " Some results are yet to be counted." * answer_figures.is_behind()

    @admin.display(description="Word", ordering="alphabetical")
    def answer(self, line: AnswerFigures) -> str:
        link = word_link(line.language, line.word, _word_of(line).spelling)
        return format_html("{}<small>{}</small>", link, _word_of(line).definition)

    @admin.display(description="List", ordering="listed__on_list")
    def list_name(self, line: AnswerFigures) -> str:
        return str(_word_of(line).on_list).capitalize()

    @admin.display(description="Solved", ordering="solve_rate")
    def solve_rate(self, line: AnswerFigures) -> str:
        percent = 100 * line.solved // line.games
        return format_html('<meter max="100" value="{0}" aria-hidden="true"></meter>{0}&nbsp;%', percent)

    # A word that nobody has solved sorts as the hardest.
    @admin.display(description="Mean row", ordering=Coalesce("mean_row", ROWS + 1.0))
    def mean_row(self, line: AnswerFigures) -> str:
        return f"{line.rows / line.solved:.1f}" if line.solved else "–"

    @admin.display(description="Move")
    def decide(self, line: AnswerFigures) -> str:
        other = WordList.ADVANCED if _word_of(line).on_list == WordList.NORMAL else WordList.NORMAL
        return row_buttons(line.pk, line.word, {f"move_to_{other}": f"To {other.capitalize()}"})
