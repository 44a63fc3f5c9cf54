"""What is wrong with a translation, if anything."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message

_VALUE = re.compile(r"\{\w+[^{}]*\}|%\(\w+\)\w")
# A translation goes into pages as it is, attributes included.
_MARKUP = re.compile(r'<[^>]*>|["<>]|%%')
_COUNT = re.compile(r"[{(]count\b")


def faults_in(catalogue: Catalog) -> Iterator[tuple[str, str]]:
    """Each faulty message's English, and its fault."""
    for message in catalogue:
        if message.id and (fault := _fault_in(message, catalogue)):
            yield _forms(message.id)[0], fault


def _fault_in(message: Message, catalogue: Catalog) -> str | None:
    english, forms = _forms(message.id), _forms(message.string)
    if not all(forms) or len(forms) != (catalogue.num_plurals if message.pluralizable else 1):
        return "isn't translated"
    if message.fuzzy:
        return "is marked as needing work"
    values = {value for text in english for value in _VALUE.findall(text)}
    for place, form in enumerate(forms):
        # The form for one may spell its number out, where it is used for nothing else.
        spelled_out = message.pluralizable and place == 0 and catalogue.num_plurals == 2
        differing = values.symmetric_difference(_VALUE.findall(form))
        if spelled_out:
            differing -= {value for value in values if _COUNT.search(value) or value not in english[0]}
        elif message.pluralizable and not any(map(_COUNT.search, values)):
            differing -= {"{count}", "%(count)s"}
        if differing or set("{}") & set(_VALUE.sub("", form)) - set(_VALUE.sub("", english[-1])):
            return f"has other values than the English: {' '.join(sorted(differing))}"
        if not any(Counter(_MARKUP.findall(form)) == Counter(_MARKUP.findall(text)) for text in english):
            return "has other markup or straight quotes than the English"
    return None


def _forms(text: object) -> list[str]:
    return [str(form or "") for form in (text if isinstance(text, list | tuple) else [text])]
