"""What a curator should know before an edit, for both the admin and the command."""

from collections.abc import Mapping

from django.utils.dateformat import format as format_date

from game.languages import Language
from game.words.curation.plans import Moves, counted
from game.words.files import Reason, WordFile
from game.words.lists import WordList
from game.words.models import DailyWord

_FOLDS_SHOWN = 300
_DAILIES_NAMED = 10
_MANY_SKIPS = 100
_LARGE_SHARE = 0.1


def as_written(found: WordFile) -> list[str]:
    return [found.spellings.get(word, word) for word in found.words]


def notes_on(found: WordFile) -> list[str]:
    """How the file was read, with the words that a fold changed or merged."""
    notes, language = list(found.notes), found.language.english_name
    if changed := [f"{written} → {word}" for word, written in found.unaccented.items()]:
        notes.append(f"Letters that have no tile in {language} were changed in {_listing(changed)}")
    if merged := [f"{' and '.join(ways)} → {word}" for word, ways in found.merged.items()]:
        notes.append(f"Entries with the same tiles in {language} were merged into {_listing(merged)}")
    return notes


def _listing(words: list[str]) -> str:
    ending = ", …" if len(words) > _FOLDS_SHOWN else "."
    return f"{counted(len(words))}: {', '.join(words[:_FOLDS_SHOWN])}{ending}"


def count_unusable(skip_counts: Mapping[str, int] | Mapping[Reason, int]) -> int:
    return sum(count for reason, count in skip_counts.items() if reason != Reason.DUPLICATE)


def replace_warning(words: int, unusable: int) -> str:
    """Empty unless so much was skipped that the file may have been misread."""
    if unusable < min(_MANY_SKIPS, _LARGE_SHARE * (words + unusable)):
        return ""
    return (
        f"Many entries were skipped: {unusable:,} of {words + unusable:,}. Replace treats their words as "
        "left out, and takes them off the list. Check that the file was read as you meant."
    )


def warning_about_dailies(language: Language, moves: Moves) -> str:
    """Empty unless these moves take a scheduled word off Normal."""
    leaving = {word for route, moved in moves.items() if route.old == WordList.NORMAL for word in moved}
    waiting = DailyWord.objects.filter(language=language, published=False).order_by("date")
    lost = [f"{each.word} ({format_date(each.date, 'j F Y')})" for each in waiting if each.word in leaving]
    if not lost:
        return ""
    listed = ", ".join(lost[:_DAILIES_NAMED]) + ", …" * (len(lost) > _DAILIES_NAMED)
    return (
        f"Scheduled as a daily: {listed}. A word that leaves Normal is replaced by a draw, "
        "unless you choose another in the calendar."
    )
