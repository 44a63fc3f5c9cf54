"""Parts that the shapes of replies and socket messages share.

A shape is a `TypedDict`: mypy holds its serializer to it, and `config/openapi.py` publishes it, without any
`Json` at the end of its name. A string under a field is that field's description.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from typing_extensions import TypedDict

from core.refusals import Code


class _Keywords:
    """Adds to a field's JSON Schema."""

    def __init__(self, **keywords: object) -> None:
        self._keywords = keywords

    def __get_pydantic_json_schema__(self, field: object, schema_of: Callable[[object], Any]) -> Any:
        return schema_of(field) | self._keywords


class Among(_Keywords):
    """For text that is one of an enum's values: `Annotated[str, Among(Phase)]`."""

    def __init__(self, values: Iterable[str]) -> None:
        super().__init__(enum=[str(value) for value in values])


Moment = Annotated[str, _Keywords(format="date-time")]
Day = Annotated[str, _Keywords(format="date")]


class Empty(TypedDict):
    """It was done, and there is nothing to add."""


class Named(TypedDict):
    id: int
    nickname: str


class RefusalJson(TypedDict):
    """The request changed nothing."""

    code: Annotated[str, Among(Code)]
    message: str
    """It is written for the player."""
