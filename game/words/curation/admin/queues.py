"""What players ask for: the words that they report, and the guesses that they miss most."""

from django import forms
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils.html import format_html, format_html_join

from core.admin import ChoiceFilter
from core.refusals import Code, Refusal
from game.words.curation import refused, reports
from game.words.curation.admin.acting import curator, showing_refusal, warn_of_dailies
from game.words.curation.admin.languages import curated_language
from game.words.curation.admin.moving import WordRowsAdmin, move_action, row_buttons, word_link
from game.words.curation.models import RefusedGuess, ReportedWord
from game.words.curation.plans import counted, summarise
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from game.words.models import LIST_CHOICES, MAX_DEFINITION


class StatusFilter(ChoiceFilter):
    title = "status"
    parameter_name = "status"
    options = {value: (str(label), Q(status=value)) for value, label in ReportedWord.Status.choices}
    default = ReportedWord.Status.OPEN


@admin.register(ReportedWord)
class ReportedWordAdmin(WordRowsAdmin[ReportedWord]):
    heading = "Reported words"
    needed_to_decide = "game.change_reportedword"
    list_display = ("reported", "complaint", "count")
    list_filter = (StatusFilter, "kind")
    list_select_related = ("decided_by",)
    search_fields = ("word",)
    ordering = ("-count", "-last_at")
    fields = ("word", "kind", "count", "last_at", "status")
    actions = ("accept", "dismiss")

    def all_rows(self) -> QuerySet[ReportedWord]:
        return reports.with_reasons(super().all_rows())

    def explanation(self, request: HttpRequest) -> str:
        return (
            "Accept puts the word on the list beside it, and saves a definition that you have typed. "
            "Undoing that in the history reopens the report."
        )

    @admin.display(description="Word", ordering="alphabetical")
    def reported(self, line: ReportedWord) -> str:
        lexicon = current_lexicon(line.language)
        if not (on := lexicon.list_of(line.word)):
            return line.word
        link = word_link(line.language, line.word, lexicon.spelling(line.word))
        about = ": ".join(filter(None, [on.capitalize(), lexicon.definition(line.word)]))
        return format_html("{}<small>{}</small>", link, about)

    @admin.display(description="Complaint", ordering="kind")
    def complaint(self, line: ReportedWord) -> str:
        reasons = ", ".join(f"{reason.label} ({count})" for reason, count in reports.reasons_of(line).items())
        return format_html("{}<small>{}</small>", line.get_kind_display(), reasons)

    @admin.display(description="Verdict")
    def decide(self, line: ReportedWord) -> str:
        if line.status != ReportedWord.Status.OPEN:
            return f"{line.get_status_display()} by {line.decided_by or 'an import'}"
        buttons = row_buttons(line.pk, line.word, {"accept": "Accept", "dismiss": "Dismiss"})
        return format_html("{}{} {}", _definition_box(line), _list_menu(line), buttons)

    @admin.action(description="Accept these reports, as chosen in each row", permissions=["change"])
    def accept(self, request: HttpRequest, lines: QuerySet[ReportedWord]) -> None:
        with showing_refusal(request):
            verdicts = {line_id: _verdict(request, line_id) for line_id in lines.values_list("pk", flat=True)}
            outcome = reports.accept(curated_language(request), lines, curator(request), verdicts)
            changes = [summarise(outcome.moves)] if outcome.moves else []
            changes += [f"{word} has a new definition" for word in outcome.redefined]
            if changes or not outcome.left_waiting:
                done = f": {'; '.join(changes)}" if changes else ""
                messages.success(
                    request, f"{outcome.accepted} report{pluralize(outcome.accepted)} accepted{done}."
                )
            if outcome.left_waiting:
                messages.warning(
                    request,
                    f"Not accepted, since nothing would change: {', '.join(outcome.left_waiting)}. "
                    "Type a new definition, choose another list, or dismiss the report.",
                )
            warn_of_dailies(request, outcome.moves)

    @admin.action(description="Dismiss these reports", permissions=["change"])
    def dismiss(self, request: HttpRequest, lines: QuerySet[ReportedWord]) -> None:
        count = reports.dismiss(ReportedWord.objects.filter(pk__in=lines.values("pk")), curator(request))
        messages.success(request, f"{count} report{pluralize(count)} dismissed.")


def _verdict(request: HttpRequest, line_id: int) -> reports.Verdict:
    """A line of another page, ticked by "select all", has no row in the form."""
    chosen = request.POST.get(f"list-{line_id}", "")
    box = forms.CharField(required=False, max_length=MAX_DEFINITION)
    try:
        definition = box.clean(request.POST.get(f"definition-{line_id}"))
    except forms.ValidationError:
        raise Refusal(
            Code.INVALID, "A definition is plain text of up to {most} characters.", most=MAX_DEFINITION
        ) from None
    return reports.Verdict(WordList(chosen) if chosen in set(WordList) else None, definition)


def _definition_box(line: ReportedWord) -> str:
    if reports.Reason.WRONG_DEFINITION not in reports.reasons_of(line):
        return ""
    # In an <input>, Enter would press the page's first button.
    return format_html(
        '<textarea name="definition-{}" rows="2" maxlength="{}" placeholder="New definition" '
        'aria-label="New definition of {}"></textarea>',
        line.pk,
        MAX_DEFINITION,
        line.word,
    )


def _list_menu(line: ReportedWord) -> str:
    on = current_lexicon(line.language).list_of(line.word)
    suggested = reports.suggested_list(line, on)
    options = format_html_join(
        "",
        '<option value="{}"{}>{}</option>',
        (
            (value, " selected" * (value == suggested), f"{'Keep on' if value == on else 'To'} {label}")
            for value, label in LIST_CHOICES
        ),
    )
    return format_html(
        '<select name="list-{}" aria-label="List for {}">{}</select>', line.pk, line.word, options
    )


class DismissedFilter(ChoiceFilter):
    title = "status"
    parameter_name = "status"
    options = {"waiting": ("Waiting", Q(dismissed=False)), "dismissed": ("Dismissed", Q(dismissed=True))}
    default = "waiting"


@admin.register(RefusedGuess)
class RefusedGuessAdmin(WordRowsAdmin[RefusedGuess]):
    list_display = ("guess", "players", "last_tried")
    list_filter = (DismissedFilter,)
    search_fields = ("word",)
    fields = ("word", "players", "last_tried")
    actions = (
        *(
            move_action(on, "Tried by players")
            for on in (WordList.GUESS, WordList.SENSITIVE, WordList.BANNED)
        ),
        "dismiss",
    )

    def all_rows(self) -> QuerySet[RefusedGuess]:
        return refused.acceptable()

    def explanation(self, request: HttpRequest) -> str:
        return (
            "Words that the dictionary refused, and about how many different players tried each. "
            "Accept puts a word on Guess: it may be played, and is never the answer."
        )

    @admin.display(description="Word", ordering="alphabetical")
    def guess(self, line: RefusedGuess) -> str:
        on = current_lexicon(line.language).list_of(line.word)
        return line.word + " (on Removed)" * (on is WordList.REMOVED)

    @admin.display(description="Verdict")
    def decide(self, line: RefusedGuess) -> str:
        labels = {"move_to_guess": "Accept"} | ({} if line.dismissed else {"dismiss": "Dismiss"})
        return row_buttons(line.pk, line.word, labels)

    @admin.action(description="Dismiss", permissions=["change"])
    def dismiss(self, request: HttpRequest, lines: QuerySet[RefusedGuess]) -> None:
        messages.success(request, f"Dismissed {counted(lines.update(dismissed=True))}.")
