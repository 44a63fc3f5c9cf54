"""A word's length, as requests give it."""

from typing import Annotated

from pydantic import Field, Strict

from game.rules.board import LENGTHS

QueryLength = Annotated[int, Field(ge=min(LENGTHS), le=max(LENGTHS))]
# In JSON it must be a number: neither "5" nor 5.0 will do.
Length = Annotated[QueryLength, Strict()]
