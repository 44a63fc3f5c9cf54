"""Fields that several requests share."""

from typing import Annotated

from pydantic import Field, Strict, StrictStr

from game.rules.board import LENGTHS

QueryLength = Annotated[int, Field(ge=min(LENGTHS), le=max(LENGTHS))]
# In JSON it must be a number: neither "5" nor 5.0 will do.
Length = Annotated[QueryLength, Strict()]
# Chosen by the caller, so that a late copy of a request is known for one.
RepeatKey = Annotated[StrictStr, Field(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
