"""Django looks for an app's admin here."""

from game.curation.admin.history import EditAdmin
from game.curation.admin.reports import ReportedWordAdmin
from game.curation.admin.words import WordAdmin
from game.daily.admin import DailyWordAdmin

__all__ = ["DailyWordAdmin", "EditAdmin", "ReportedWordAdmin", "WordAdmin"]
