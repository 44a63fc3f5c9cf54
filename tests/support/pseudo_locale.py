"""A locale in which every marked text has Cyrillic letters for its Latin ones.

It takes Russian's place. So dates, and Django's and allauth's own texts, have no Latin letters either.
"""

import os
import re
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tests.support.site import ROOT

TAG = "ru"
_LETTERS = str.maketrans(ascii_letters, (_SMALL := "абцдефгхийклмнопщрстувшжыз") + _SMALL.upper())
_NOT_WORDS = re.compile(r"(%\(\w+\)\w|%[sd%]|\{[^}]*\}|<[^>]*>|&\w+;)")
_DATE_FORMAT = re.compile(r"[djlDFMNYGHi](\W+[djlDFMNYGHi])*")


def disguised(text):
    if _DATE_FORMAT.fullmatch(text):
        return text
    pieces = _NOT_WORDS.split(text)
    return "".join(piece if at % 2 else piece.translate(_LETTERS) for at, piece in enumerate(pieces))


def catalogue(domain):
    made = Catalog(TAG, fuzzy=False)
    with (ROOT / "locale" / f"{domain}.pot").open("rb") as template:
        for text in read_po(template):
            if text.pluralizable:
                made.add(text.id, [disguised(text.id[1])] * made.num_plurals, context=text.context)
            elif text.id:
                made.add(text.id, disguised(text.id), context=text.context)
    return made


def scripts_texts():
    """Named as in Django's catalogue."""
    return {
        (f"{text.context}\x04" if text.context else "")
        + (text.id[0] if text.pluralizable else text.id): text.string
        for text in catalogue("djangojs")
        if text.id
    }


def site_environment(folder):
    """For `new_site`. The catalogue and a settings module that finds it are written to `folder`."""
    (messages := folder / TAG / "LC_MESSAGES").mkdir(parents=True)
    with (messages / "django.mo").open("wb") as compiled:
        write_mo(compiled, catalogue("django"))
    (folder / "pseudo_settings.py").write_text(
        f"from tests.live_settings import *\nLOCALE_PATHS = [{str(folder)!r}]\n"
    )
    paths = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    return {"DJANGO_SETTINGS_MODULE": "pseudo_settings", "PYTHONPATH": os.pathsep.join(paths)}
