from game.models.daily import DailyCalendar, DailyWord
from game.models.edits import Draft, Edit, WordChange
from game.models.games import Game
from game.models.reports import Report, ReportedWord
from game.models.results import Result
from game.models.words import Word, WordsVersion

__all__ = [
    "DailyCalendar",
    "DailyWord",
    "Draft",
    "Edit",
    "Game",
    "Report",
    "ReportedWord",
    "Result",
    "Word",
    "WordChange",
    "WordsVersion",
]
