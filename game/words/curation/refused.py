"""The guesses that the dictionary refuses, by how many different players tried them.

No player's id is kept. A keyed hash of the player and the word picks one bit of the word's sketch, and the
number of players is estimated from how many bits are set (linear counting). A guess only sets its bit in
memory, and a timer merges those into the database. Merging twice changes nothing.

The database alone doesn't tell who tried a word. Whoever also holds SECRET_KEY could narrow down who tried a
rare one, since only one player in `_BITS` has any given bit.
"""

import math
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from core.database.threads import in_database
from core.refusals import Code, Refusal
from game.languages import OTHER, Language
from game.rules.board import LENGTHS
from game.words.curation.models import RefusedGuess
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from game.words.models import Word

# Both are for each language, so that a busy one crowds out no other.
MOST_IN_MEMORY = 500
MOST_STORED = 5000
KEPT = timedelta(days=90)

# With these, an estimate is typically within 5% up to 1,000 players, and it stops at 3,194.
_BITS = 512

_sketches: dict[Language, dict[str, int]] = {}
_lock = threading.Lock()


@contextmanager
def counting(player_id: int, word: str, language: Language) -> Iterator[None]:
    """Wrap this around a guess. It notes the word if the dictionary refuses it."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code is Code.NOT_A_WORD:
            note(player_id, language.fold(word), language)
        raise


def note(player_id: int, word: str, language: Language) -> None:
    if language is OTHER or len(word) not in LENGTHS or not language.spells(word):
        return
    digest = salted_hmac("refused guess", f"{player_id} {word}", algorithm="sha256").digest()
    with _lock:
        sketches = _sketches.setdefault(language, {})
        if word in sketches or len(sketches) < MOST_IN_MEMORY:
            sketches[word] = sketches.get(word, 0) | 1 << int.from_bytes(digest) % _BITS


def take_noted() -> dict[Language, dict[str, int]]:
    with _lock:
        taken = dict(_sketches)
        _sketches.clear()
    return taken


async def flush() -> None:
    for language, noted in take_noted().items():
        await in_database(partial(store, language, noted))


def store(language: Language, noted: Mapping[str, int]) -> None:
    lexicon, today = current_lexicon(language), timezone.localdate()
    words = sorted(word for word in noted if lexicon.list_of(word) is not WordList.BANNED)
    blanks = [
        RefusedGuess(language=language, word=word, sketch=b"", players=0, last_tried=today) for word in words
    ]
    stored = RefusedGuess.objects.filter(language=language)
    with transaction.atomic():
        RefusedGuess.objects.bulk_create(blanks, ignore_conflicts=True)
        guesses = list(stored.filter(word__in=words).order_by("word").select_for_update())
        for guess in guesses:
            sketch = int.from_bytes(guess.sketch) | noted[guess.word]
            guess.sketch, guess.players = sketch.to_bytes(_BITS // 8), _estimate(sketch)
            guess.last_tried = today
        RefusedGuess.objects.bulk_create(
            guesses,
            update_conflicts=True,
            unique_fields=["language", "word"],
            update_fields=["sketch", "players", "last_tried"],
        )
        least_tried = stored.order_by("-players", "-last_tried")[MOST_STORED:]
        RefusedGuess.objects.filter(pk__in=least_tried.values("pk")).delete()


def forget_old() -> None:
    RefusedGuess.objects.filter(last_tried__lt=timezone.localdate() - KEPT).delete()


def acceptable() -> QuerySet[RefusedGuess]:
    """Most tried first, without the words that are banned or have been accepted since."""
    listed = Word.objects.filter(language=OuterRef("language"), text=OuterRef("word"))
    return RefusedGuess.objects.exclude(Exists(listed.exclude(on_list=WordList.REMOVED))).order_by(
        "-players", "word"
    )


def _estimate(sketch: int) -> int:
    return round(_BITS * math.log(_BITS / max(_BITS - sketch.bit_count(), 1)))
