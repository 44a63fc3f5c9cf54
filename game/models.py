"""Django looks for an app's models here. Inside `game`, import each from its own feature."""

from game.challenges.models import Challenge, Delivery
from game.coach.models import Progress
from game.duels.models import Duel, PairingLock
from game.play.models import Game, Match, PlayedRound, Result
from game.stats.models import AnswerFigures
from game.words.curation.models import Draft, Edit, RefusedGuess, Report, ReportedWord, WordBatch, WordChange
from game.words.models import DailyCalendar, DailyWord, Word, WordsVersion
from game.words.packs.models import Pack
