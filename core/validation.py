from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar

from django.conf import settings
from pydantic import BaseModel, Field, StrictStr, ValidationError

from core.locales import current_locale
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence

Choices = TypeVar("Choices", bound=BaseModel)
# Chosen by the caller, so that a late copy of a request is known for one.
RepeatKey = Annotated[
    StrictStr, Field(pattern=r"^[0-9A-Za-z_-]{1,64}$", description="The same key gives the same result.")
]

_WRAPPERS = {"body", "query", "path"}


def invalid(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """A refusal that names the first field that pydantic found fault with."""
    error = errors[0]
    fields = [str(part) for part in error["loc"] if part not in _WRAPPERS]
    reason = _reason(error)
    if fields:
        # Translators: {field} is a name in the API, and {reason} is such as “Field required”.
        return Refusal(Code.INVALID, "{field}: {reason}.", field=fields[-1][:40], reason=reason)
    return Refusal(Code.INVALID, "{reason}.", reason=reason)


def _reason(error: Mapping[str, Any]) -> str | Sentence:
    """Pydantic's own messages are only in English. A validator of ours raises `ValueError(Sentence(…))`."""
    facts = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(error["msg"]).removeprefix("Value error, ")[:200]
        case "missing":
            return Sentence("Field required")
        case "int_type" | "int_parsing" | "int_from_float":
            return Sentence("Input should be a whole number")
        case "bool_type" | "bool_parsing":
            return Sentence("Input should be true or false")
        case "string_type":
            return Sentence("Input should be text")
        case "list_type":
            return Sentence("Input should be a list")
        case "greater_than_equal":
            return Sentence("Input should be greater than or equal to {least}", least=facts["ge"])
        case "less_than_equal":
            return Sentence("Input should be less than or equal to {most}", most=facts["le"])
        case "string_too_long":
            return Plural(
                "Input should have at most {count} character",
                "Input should have at most {count} characters",
                count=facts["max_length"],
            )
        case "enum" | "literal_error":
            return Sentence("Input should be one of {values}", values=facts["expected"].replace(" or ", ", "))
    is_english = current_locale() == settings.LANGUAGE_CODE
    return str(error["msg"])[:200] if is_english else Sentence("Input is not valid")


def validated(model: type[Choices], values: Mapping[str, Any]) -> Choices:
    try:
        return model.model_validate(values)
    except ValidationError as fault:
        raise invalid(fault.errors()) from None


def read_query(model: type[Choices], query: Mapping[str, Any]) -> tuple[Choices, str | None]:
    """A page's choices from its address; or the defaults, with what was wrong."""
    try:
        return model.model_validate(query), None
    except ValidationError as fault:
        return model(), invalid(fault.errors()).message
    except Refusal as refusal:
        return model(), refusal.message
