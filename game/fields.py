"""Fields that several requests share."""

import re
from datetime import date
from typing import Annotated

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    Strict,
    WithJsonSchema,
)

from core.sentences import Sentence
from game.languages import Language
from game.rules.board import LENGTHS
from game.words.offered import find_language

QueryLength = Annotated[int, Field(ge=min(LENGTHS), le=max(LENGTHS))]
# In JSON it must be a number: neither "5" nor 5.0 will do.
Length = Annotated[QueryLength, Strict()]
NamedLanguage = Annotated[
    Language,
    PlainValidator(lambda code: find_language(code)),
    PlainSerializer(str),
    WithJsonSchema({"type": "string", "description": "A code from /api/languages"}),
]
# It may be left out.
OfferedLanguage = Annotated[NamedLanguage, Field(default_factory=lambda: find_language())]


def one_of(allowed: tuple[int, ...]) -> tuple[object, ...]:
    """Annotations for a whole number. `Literal` would take `true` for 1."""

    def check(number: int) -> int:
        if number not in allowed:
            raise ValueError(Sentence("Input should be one of {values}", values=", ".join(map(str, allowed))))
        return number

    return AfterValidator(check), Field(json_schema_extra={"enum": [*allowed]})


def _written_as_date(value: object) -> object:
    # Left to itself, pydantic takes a number or a time for a date.
    if not isinstance(value, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        raise ValueError(Sentence("Write it as YYYY-MM-DD"))
    return value


WrittenDate = Annotated[date, BeforeValidator(_written_as_date)]
