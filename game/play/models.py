"""Stored boards: those in play, those that are finished, and the rounds that they were part of."""

import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from accounts.models import Player
from game.model_fields import LanguageField, spelling_field
from game.play.modes import mode_of
from game.rules.board import LONGEST_WORD, Board
from game.rules.bot_names import shown_bot_name
from game.rules.finishes import RANKS_AFTER_SOLVERS, Finish, Outcome


class Result(models.Model):
    """One finished board. Stats, reviews and leaderboards are all derived from these rows."""

    class Mode(models.TextChoices):
        SOLO = "solo", pgettext_lazy("game mode", "Solo")
        DAILY = "daily", pgettext_lazy("game mode", "Daily")
        VS = "vs", pgettext_lazy("game mode", "VS")
        CUSTOM = "custom", pgettext_lazy("game mode", "Custom")
        DUEL = "duel", pgettext_lazy("game mode", "Duel")
        PACK = "pack", pgettext_lazy("game mode", "Pack")
        PARTY = "party", pgettext_lazy("game mode", "Party")
        CHALLENGE = "challenge", pgettext_lazy("game mode", "Challenge")
        RETRY = "retry", pgettext_lazy("game mode", "Retry")
        HOMEWORK = "homework", pgettext_lazy("game mode", "Homework")
        # Translators: playing a missed homework word again.
        PRACTICE = "practice", pgettext_lazy("game mode", "Practice")

    # A board's rank in its round, for a query. Lower is better, and a void board has none.
    RANK = models.Case(
        models.When(finish=Finish.SOLVED, then="place"),
        *(models.When(finish=finish, then=rank) for finish, rank in RANKS_AFTER_SOLVERS.items()),
        output_field=models.IntegerField(),
    )

    # A pace-setter's board, until its duel is decided or void.
    AWAITS_RIVAL = models.Q(mode=Mode.DUEL, rival_game__isnull=True) & ~models.Q(finish=Finish.VOID)

    class Unranked(models.TextChoices):
        BOT = "bot", "A bot played"
        TOKEN = "token", "Begun or guessed in with a token"
        OTHER_GUEST = "guest", "Begun as a guest, who then signed in"
        TOO_MANY_GAMES = "games", "Past the day's limit on games"
        TOO_MANY_CUSTOM = "custom", "Past the day's limit on Custom rounds"

    # A program's own board, if it was played alone. In a round, a bot's rivals are marked too.
    WITH_A_PROGRAM = models.Q(unranked_because__in=(Unranked.BOT, Unranked.TOKEN))

    game_id = models.UUIDField(help_text="The id of the Game, or of the PlayedRound")
    rival_game = models.UUIDField(null=True, help_text="The other board's, once a duel is decided")
    # A deleted player's boards in rounds stay, without them, so that their rivals' reviews are whole.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="results", db_index=False)
    bot_name = models.CharField(max_length=12, blank=True, help_text="Set, in place of a player, for a bot")

    mode = models.CharField(max_length=9, choices=Mode)
    language = LanguageField()
    length = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8)
    hard = models.BooleanField(default=False)
    relaxed = models.BooleanField(default=False)
    minutes = models.PositiveSmallIntegerField(null=True)
    daily_date = models.DateField(null=True)
    from_archive = models.BooleanField(default=False)
    room_code = models.CharField(max_length=5, blank=True)
    round_number = models.PositiveIntegerField(null=True)
    round_size = models.PositiveSmallIntegerField(default=1)
    chose_starter = models.BooleanField(default=False)

    # Blank for one who left a round until that round ends, so that no page can give it away.
    answer = models.CharField(max_length=LONGEST_WORD, blank=True)
    spelling = spelling_field()
    guesses = models.JSONField(help_text="[word, seconds from the start] for each row")
    finish = models.CharField(max_length=6, choices=[(one.value, one.title()) for one in Finish])
    removed = models.BooleanField(default=False, help_text="By the host. In a party, its points go")
    helped = models.BooleanField(default=False, help_text="Played with a party's helping hand")
    row = models.PositiveSmallIntegerField(null=True)
    place = models.PositiveSmallIntegerField(null=True)
    seconds = models.FloatField(null=True)
    row_points = models.PositiveSmallIntegerField(default=0)
    place_points = models.PositiveSmallIntegerField(default=0)

    ranked = models.BooleanField(help_text="Counts for the leaderboards, once its player has an account")
    place_ranked = models.BooleanField(default=False, help_text="Its place and place points count too")
    time_ranked = models.BooleanField(default=True, help_text="Its time may be on Quickest")
    unranked_because = models.CharField(max_length=6, choices=Unranked, blank=True, default="")
    struck = models.BooleanField(default=False, help_text="Taken off the leaderboards by staff")
    finished_at = models.DateTimeField()
    counted = models.BooleanField(default=False, help_text="Seen by the answers' roll-up")
    appraisal = models.JSONField(
        null=True, blank=True, help_text="The coach's. Null until it is seen, and empty if it was passed over"
    )

    class Meta:
        indexes = [
            models.Index(fields=["player", "finished_at"], name="results_by_player"),
            models.Index(fields=["id"], condition=models.Q(counted=False), name="results_to_count"),
            models.Index(fields=["id"], condition=models.Q(appraisal__isnull=True), name="results_to_coach"),
            models.Index(
                fields=["daily_date", "length"],
                condition=models.Q(daily_date__isnull=False),
                name="results_by_daily",
            ),
        ]
        constraints = [models.UniqueConstraint(fields=["game_id", "player"], name="one_result_a_board")]

    def __str__(self) -> str:
        return f"{self.name}: {self.outcome}"

    @property
    def name(self) -> str:
        if self.player:
            return self.player.shown_name
        return shown_bot_name(self.bot_name) or gettext("A former player")

    @property
    def outcome(self) -> Outcome:
        return Finish(self.finish).outcome

    @property
    def awaits_rival(self) -> bool:
        return self.mode == self.Mode.DUEL and self.rival_game is None and self.finish != Finish.VOID

    @property
    def by_token(self) -> bool:
        return self.unranked_because == self.Unranked.TOKEN

    @property
    def race_ids(self) -> list[uuid.UUID]:
        """The `game_id` of every board in its race. A round's share one, and a duel's have one each."""
        return [self.game_id, self.rival_game] if self.rival_game else [self.game_id]

    @property
    def practice(self) -> bool:
        return mode_of(self).practice

    @property
    def points(self) -> int:
        return self.row_points + self.place_points

    @property
    def spelled(self) -> str:
        return self.spelling or self.answer

    @property
    def board(self) -> Board | None:
        """None while the round that this player left is still being played."""
        words = tuple(word for word, _ in self.guesses)
        return Board(self.answer, words, self.hard, self.language) if self.answer else None


class GameQuerySet(models.QuerySet["Game"]):
    def open_solo(self) -> "GameQuerySet":
        return self.filter(status=Game.Status.PLAYING, mode=Result.Mode.SOLO)


class Game(models.Model):
    """A board played alone. It keeps its own answer, so no edit to a list or a pack can change it."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        WON = "won"
        LOST = "lost"
        VOID = "void"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    mode = models.CharField(max_length=9, choices=Result.Mode, default=Result.Mode.SOLO)
    language = LanguageField()
    length = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8, default="normal")
    hard = models.BooleanField(default=False)
    answer = models.CharField(max_length=LONGEST_WORD)
    spelling = spelling_field()
    guesses = models.JSONField(default=list, help_text="[word, seconds from the start] for each row")
    status = models.CharField(max_length=7, choices=Status, default=Status.PLAYING)
    ranked = models.BooleanField(default=True)
    by_token = models.BooleanField(default=False, help_text="Begun or guessed in with one")
    started_at = models.DateTimeField(default=timezone.now)
    daily_date = models.DateField(null=True, blank=True)
    from_archive = models.BooleanField(default=False, help_text="A daily begun on a date other than its own")
    streak_deadline = models.DateTimeField(null=True, blank=True, help_text="A later win is an archive game")
    zone = models.CharField(max_length=64, blank=True, help_text="The time zone that was named for a daily")
    clock_stepped_back = models.BooleanField(default=False)
    # Not a foreign key, since the board outlives its pack, which may be a homework's copy of one.
    pack_id = models.CharField(max_length=32, blank=True, default="")
    # No constraint, since the board outlives its challenge.
    challenge = models.ForeignKey(
        "Challenge",
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="attempts",
        db_index=False,
        db_constraint=False,
    )
    clue = models.TextField(blank=True, default="")
    pack_words = models.TextField(blank=True, default="", help_text="Of this length, while playing")
    any_letters = models.BooleanField(default=False)
    keyboard = models.TextField(blank=True, db_default="", default="", help_text="Its rows, in Other")
    given_rows = models.PositiveSmallIntegerField(
        default=0, help_text="How many of the guesses were on the board when it began"
    )
    retry_of = models.UUIDField(null=True, blank=True, help_text="The game or round that a retry replays")

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["player", "-started_at"], name="games_by_player")]
        constraints = [
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(status="playing", mode="solo"),
                name="one_open_solo_game",
            ),
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(status="playing", mode="duel"), name="one_open_duel"
            ),
            models.UniqueConstraint(
                fields=["player", "daily_date", "length", "language"],
                condition=models.Q(daily_date__isnull=False),
                name="one_go_at_a_daily",
            ),
            models.UniqueConstraint(
                fields=["challenge", "player"],
                condition=models.Q(challenge__isnull=False),
                name="one_go_at_a_challenge",
            ),
            models.CheckConstraint(
                condition=models.Q(mode="daily", daily_date__isnull=False)
                | (~models.Q(mode="daily") & models.Q(daily_date=None)),
                name="only_a_daily_has_a_date",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def spelled(self) -> str:
        return self.spelling or self.answer

    @property
    def board(self) -> Board:
        return Board(self.answer, tuple(word for word, _ in self.guesses), self.hard, self.language)

    @property
    def playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def has_own_guess(self) -> bool:
        return len(self.guesses) > self.given_rows

    @property
    def points(self) -> int:
        return self.board.row_points if mode_of(self).earns_points else 0

    @property
    def seconds(self) -> float | None:
        return self.guesses[-1][1] if self.status == self.Status.WON else None


class Match(models.Model):
    """A run of rounds in one room, whose points add up."""

    id = models.UUIDField(primary_key=True)
    room_code = models.CharField(max_length=5, db_index=True)
    format = models.CharField(max_length=10)
    played_at = models.DateTimeField(default=timezone.now)
    # A party's, for as long as its hosts may read its results.
    hosts = models.ManyToManyField(Player, related_name="hosted_matches")
    teams = models.JSONField(default=list, help_text="[place, team, points] for each, best first")
    # Not a foreign key, since clubs are a higher app's.
    club_id = models.CharField(
        max_length=32, blank=True, db_default="", default="", help_text="Of the club whose party it was"
    )

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["club_id"], name="matches_by_club")]

    def __str__(self) -> str:
        return f"Match in {self.room_code}"


class PlayedRound(models.Model):
    """A round that has ended. Its boards are the results whose `game_id` is its id."""

    id = models.UUIDField(primary_key=True)
    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    language = LanguageField()
    mode = models.CharField(max_length=9, choices=Result.Mode)
    answer = models.CharField(max_length=LONGEST_WORD)
    spelling = spelling_field()
    ended_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Round {self.number} of {self.match}"

    @property
    def spelled(self) -> str:
        return self.spelling or self.answer

    @property
    def results(self) -> models.QuerySet[Result]:
        return Result.objects.filter(game_id=self.pk)
