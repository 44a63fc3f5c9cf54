from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from core.refusals import Code, Refusal

Choices = TypeVar("Choices", bound=BaseModel)

_WRAPPERS = {"body", "query", "path"}


def invalid(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """A refusal that names the first field that pydantic found fault with."""
    error = errors[0]
    fields = [str(part) for part in error["loc"] if part not in _WRAPPERS]
    reason = str(error["msg"]).removeprefix("Value error, ")[:200]
    if fields:
        return Refusal(Code.INVALID, "{field}: {reason}.", field=fields[-1][:40], reason=reason)
    return Refusal(Code.INVALID, "{reason}.", reason=reason)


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
