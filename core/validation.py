from collections.abc import Mapping, Sequence
from typing import Any

from core.refusals import Code, Refusal

_WRAPPERS = {"body", "query", "path"}


def invalid(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """A refusal that names the first field that pydantic found fault with."""
    error = errors[0]
    fields = [str(part) for part in error["loc"] if part not in _WRAPPERS]
    reason = str(error["msg"]).removeprefix("Value error, ")[:200]
    return Refusal(Code.INVALID, f"{fields[-1][:40]}: {reason}." if fields else f"{reason}.")
