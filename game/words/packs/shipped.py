"""The packs that come with the site. Their words and clues are model-labelled."""

from pathlib import Path

from django.utils.translation import gettext_noop

from game.words.packs.models import Entry, Pack, stored_fields

_DATA = Path(__file__).with_name("data")
# By id, which is also the file's name.
NAMES = {
    # Translators: the name of a pack of English words.
    "young-readers": gettext_noop("Young readers"),
    # Translators: the name of a pack of English words.
    "animals": gettext_noop("Animals"),
    # Translators: the name of a pack of English words about stars and planets.
    "space": gettext_noop("Space"),
    # Translators: the name of a pack of English words.
    "kitchen": gettext_noop("In the kitchen"),
}


def shipped_clues(pack_id: str) -> dict[str, str]:
    """A line is a word, a colon and its clue, or else several words that have none."""
    lines = (line.partition(": ") for line in (_DATA / f"{pack_id}.txt").read_text("utf-8").splitlines())
    return {word: clue for words, _, clue in lines for word in words.split()}


def load_shipped_packs() -> None:
    """Brings their words up to date, and leaves a curator's choice of status as it is."""
    for pack_id, name in NAMES.items():
        fields = stored_fields(
            name, [Entry(word, clue, word) for word, clue in shipped_clues(pack_id).items()]
        )
        pack, _ = Pack.objects.get_or_create(pk=pack_id, defaults=fields | {"status": Pack.Status.PUBLISHED})
        if (pack.name, pack.words) != (name, fields["words"]):
            Pack.objects.filter(pk=pack_id).update(**fields)
