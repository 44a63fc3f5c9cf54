"""The site's words. A process reads a language when it first needs it, and again soon after an edit."""

import threading
import time
import uuid

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from game.languages import LANGUAGES, OTHER, Language
from game.words.curation.models import Part, WordBatch
from game.words.lists import ANSWER_LISTS, Difficulty, Lexicon, WordList
from game.words.models import Word, WordsVersion
from game.words.shipped import shipped_definitions, shipped_digest, shipped_lists, shipped_spellings

RECHECK_SECONDS = 2

_NO_WORDS = Lexicon({}, language=OTHER)
# Curators' choices, and what is left of earlier shipments.
_UNLIKE_THE_FILES = (
    ~Q(curated_list="", curated_definition="", curated_spelling="")
    | Q(shipped_list=WordList.REMOVED)
    | ~(Q(shipped_definition="", shipped_spelling="") | Q(shipped_list__in=ANSWER_LISTS[Difficulty.ADVANCED]))
)


class _Cache:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._lexicon: Lexicon | None = None
        self._token = ""
        self._good_until = 0.0
        self._reloading = threading.Lock()

    def get(self) -> Lexicon:
        # While one thread reloads, the others play on with the words they have.
        if time.monotonic() >= self._good_until and self._reloading.acquire(blocking=self._lexicon is None):
            try:
                versions = WordsVersion.objects.filter(language=self._language)
                token, digest = versions.values_list("token", "shipped_digest").first() or ("", "")
                if self._lexicon is None or token != self._token:
                    self._lexicon, self._token = _read_lexicon(self._language, digest), token
                self._good_until = time.monotonic() + RECHECK_SECONDS
            finally:
                self._reloading.release()
        assert self._lexicon is not None
        return self._lexicon

    def expire(self) -> None:
        self._good_until = 0.0


_caches = {language: _Cache(language) for language in LANGUAGES.values()}


def current_lexicon(language: Language) -> Lexicon:
    return _NO_WORDS if language is OTHER else _caches[language].get()


def words_changed(language: Language) -> None:
    """Call this first in any transaction that edits words. It also makes such transactions take turns."""
    WordsVersion.objects.bulk_create(
        [WordsVersion(language=language, token=uuid.uuid4().hex)],
        update_conflicts=True,
        unique_fields=["language"],
        update_fields=["token"],
    )
    _caches[language].expire()
    transaction.on_commit(_caches[language].expire)


def _read_lexicon(language: Language, stored_digest: str) -> Lexicon:
    """The files are quicker to read than the rows, so they stand in for the rows that repeat them."""
    rows = Word.objects.filter(language=language)
    lists: dict[str, WordList] = {}
    definitions: dict[str, str] = {}
    spellings: dict[str, str] = {}
    if settings.LOAD_SHIPPED_WORDS and stored_digest in ("", shipped_digest(language)):
        lists, definitions = shipped_lists(language), shipped_definitions(language)
        spellings = shipped_spellings(language)
        rows = rows.filter(_UNLIKE_THE_FILES)
    by_name = {on.value: on for on in WordList}
    # Read before the words, so that a batch that is written meanwhile is in one or the other.
    queued = list(WordBatch.objects.filter(language=language).order_by("pk"))
    lists |= {text: by_name[on] for text, on in rows.values_list("text", "on_list").iterator()}
    for texts, name in ((definitions, "definition"), (spellings, "spelling")):
        curated, shipped = f"curated_{name}", f"shipped_{name}"
        having = rows.exclude(**{curated: "", shipped: ""}).values_list("text", curated, shipped)
        texts |= {text: chosen or given for text, chosen, given in having}
    for batch in queued:
        if batch.part == Part.SPELLING:
            spellings |= {language.fold(spelling): spelling for spelling in batch.words.split()}
        else:
            lists |= dict.fromkeys(batch.words.split(), by_name[batch.new])
    return Lexicon(lists, definitions, language=language, spellings=spellings)
