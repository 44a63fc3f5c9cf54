"""The site's words, held in memory by each process and reloaded within seconds of an edit."""

import threading
import time
import uuid

from django.db import transaction
from django.db.models import Q

from game.words.curation.models import WordBatch
from game.words.lists import Lexicon, WordList
from game.words.models import Word, WordsVersion

RECHECK_SECONDS = 2


class _Cache:
    def __init__(self) -> None:
        self._lexicon: Lexicon | None = None
        self._token: str | None = None
        self._good_until = 0.0
        self._reloading = threading.Lock()

    def get(self) -> Lexicon:
        # While one thread reloads, the others play on with the words they have.
        if time.monotonic() >= self._good_until and self._reloading.acquire(blocking=self._lexicon is None):
            try:
                token = WordsVersion.objects.values_list("token", flat=True).first()
                if self._lexicon is None or token != self._token:
                    self._lexicon, self._token = _read_lexicon(), token
                self._good_until = time.monotonic() + RECHECK_SECONDS
            finally:
                self._reloading.release()
        assert self._lexicon is not None
        return self._lexicon

    def expire(self) -> None:
        self._good_until = 0.0


_cache = _Cache()


def current_lexicon() -> Lexicon:
    return _cache.get()


def is_slur(word: str) -> bool:
    return current_lexicon().is_slur(word)


def words_changed() -> None:
    """Call this first in any transaction that edits words. It also makes such transactions take turns."""
    token = uuid.uuid4().hex
    if not WordsVersion.objects.update(token=token):
        WordsVersion.objects.create(pk=1, token=token)
    _cache.expire()
    transaction.on_commit(_cache.expire)


def _read_lexicon() -> Lexicon:
    by_name = {on.value: on for on in WordList}
    defined = Word.objects.filter(~Q(shipped_definition="") | ~Q(curated_definition=""))
    # Read before the words, so that a batch that is written meanwhile is in one or the other.
    queued = list(WordBatch.objects.values_list("new", "words"))
    lists = {text: by_name[on] for text, on in Word.objects.values_list("text", "on_list").iterator()}
    for on, words in queued:
        lists |= dict.fromkeys(words.split(), by_name[on])
    return Lexicon(
        lists,
        {
            text: curated or shipped
            for text, curated, shipped in defined.values_list(
                "text", "curated_definition", "shipped_definition"
            )
        },
    )
