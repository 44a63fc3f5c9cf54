from typing import Any

from clubs.homework.attempts import outcome_of
from clubs.homework.models import Attempt, Homework
from clubs.homework.progress import Progress, progress_of, still_to_practise
from clubs.models import Member
from core.sentences import Sentence
from game.models import Game, Result
from game.packs.modes import PackMode
from game.play.shapes import GameJson


class _OnHomeworksWords(PackMode):
    """A board's `pack_id` is its homework's."""

    template = "homework/board.html"

    def add_to_json(self, game: Game, view: GameJson) -> None:
        super().add_to_json(game, view)
        view["homework"] = view.pop("pack")

    def review_context(self, game: Game) -> dict[str, Any]:
        progress = _progress_behind(game)
        return {"definition": game.clue, "onward": progress and progress.homework.get_absolute_url()}


class HomeworkMode(_OnHomeworksWords):
    name = Result.Mode.HOMEWORK
    one_go = True
    puzzle = ("pack_id", "answer")

    def finishing(self, game: Game, result: Result) -> None:
        Attempt.objects.filter(game=game).update(**outcome_of(result))

    def page_context(self, game: Game) -> dict[str, Any]:
        if (progress := _progress_behind(game)) is None:
            return {}
        own = progress.member.attempts.filter(homework=progress.homework, finished_at__isnull=False)
        finished = list(own.order_by("finished_at", "pk").values_list("game", flat=True))
        number = finished.index(game.pk) + 1 if game.pk in finished else progress.done + game.playing
        count = progress.homework.count
        return {
            "progress": progress,
            "place": Sentence("{number} of {count}", number=number, count=count),
            "last_word": progress.done + game.playing >= count,
        }

    def note_on_practice(self, result: Result) -> Sentence:
        return Sentence("It counts under Homework in your stats, and for no leaderboard.")

    def are_one_board(self, one: Game, other: Game) -> bool:
        return True

    def played_twice(self, game: Game) -> Sentence:
        return Sentence("You had the same homework word both as a guest and with your account.")


class PracticeMode(_OnHomeworksWords):
    """A word that was missed, played again. The owner never sees it."""

    name = Result.Mode.PRACTICE

    def page_context(self, game: Game) -> dict[str, Any]:
        progress = _progress_behind(game)
        if not (progress and progress.ended):
            return {}
        others = set(still_to_practise(game.player, progress)) - {game.answer}
        return {"progress": progress, "last_word": not others}

    def note_on_practice(self, result: Result) -> Sentence:
        return Sentence("Practice: it doesn't change your homework.")

    def played_twice(self, game: Game) -> Sentence:
        return Sentence("You were practising the same homework both as a guest and with your account.")


def _progress_behind(game: Game) -> Progress | None:
    """None once the homework or its club has gone, or the player is no longer in it."""
    own = Member.objects.filter(players=game.player_id, club__taken_down=False, club__homework=game.pack_id)
    member = own.first()
    homework = Homework.objects.select_related("club").filter(pk=game.pack_id).first()
    return progress_of(member, homework) if member and homework else None
