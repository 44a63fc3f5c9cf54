from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import date

from accounts.player_data import PlayerData, Unplayed
from core.sentences import Sentence
from game.daily.dates import DAY, first_began
from game.daily.links import daily_path
from game.languages import Language
from game.play.models import Result
from game.rules.finishes import Finish
from game.words.offered import offered_languages

# Someone who has played none for this long has stopped, and isn't nagged.
_RECENT = 7 * DAY
# After one of today's dailies, another waits only if they played it on this many of the recent days.
_HABIT = 3


class Dailies(PlayerData):
    """Their boards are `Boards`' rows."""

    def unplayed(self, player_ids: Collection[int], today: date) -> Iterator[Unplayed]:
        recent = Result.objects.filter(
            player__in=player_ids,
            mode=Result.Mode.DAILY,
            language__in=offered_languages(),
            # The time lets the index skip each player's earlier games.
            finished_at__gte=first_began(today - _RECENT),
        )
        habits = defaultdict[int, Counter[tuple[int, Language]]](Counter)
        finished_today, won = defaultdict(set), set()
        columns = ("player", "daily_date", "length", "language", "finish", "from_archive")
        for player_id, day, length, language, finish, late in recent.order_by("-finished_at").values_list(
            *columns
        ):
            if day == today:
                finished_today[player_id].add((length, language))
            elif today - _RECENT <= day < today:
                habits[player_id][length, language] += 1
            if finish == Finish.SOLVED and not late:
                won.add((player_id, day))
        paths = {puzzle: daily_path(today, *puzzle) for puzzle in set().union(*habits.values())}
        for player_id, habit in habits.items():
            done = finished_today[player_id]
            waiting = [
                puzzle
                for puzzle, days in habit.most_common()
                if puzzle not in done and (days >= _HABIT or not done)
            ]
            if not waiting:
                continue
            if (player_id, today - DAY) in won and (player_id, today) not in won:
                sentence = Sentence("Solve today's word to keep your streak.")
            elif done:
                sentence = Sentence("Another of today's words is waiting for you.")
            else:
                sentence = Sentence("Today's word is waiting for you.")
            yield Unplayed(player_id, Unplayed.Weight.DAILY, sentence, paths[waiting[0]])
