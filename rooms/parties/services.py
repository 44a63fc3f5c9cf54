"""Opening a party, and changing its options."""

from typing import Annotated

from django.db import transaction
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from accounts.models import Player
from accounts.moderation import tidy_name
from core.refusals import Code, Refusal
from game.fields import Length, OfferedLanguage, one_of
from game.languages import Language
from game.packs.services import find_pack, words_of
from game.words.lists import Difficulty
from game.words.offered import find_language, language_of_locale
from rooms import seats, services
from rooms.invitations import services as invitations
from rooms.rules import state
from rooms.rules.party import hosting, roll
from rooms.rules.state import Kind, Options, PackCopy, Party, PartyFormat, PartyOptions, Room, World

MINUTES = (1, 2, 3, 5)
FEWEST_TEAMS, MOST_TEAMS = 2, 6


class PartyChoices(BaseModel):
    """All that a host chooses, by the form or by a call."""

    format: PartyFormat
    rounds: Annotated[StrictInt, Field(ge=1, le=state.MOST_ROUNDS)] = PartyOptions().rounds
    minutes: Annotated[StrictInt, *one_of(MINUTES)] | None
    presenting: StrictBool = False
    teams: Annotated[StrictInt, Field(ge=FEWEST_TEAMS, le=MOST_TEAMS)] = FEWEST_TEAMS
    made_up_names: StrictBool = False
    language: OfferedLanguage
    length: Length | None = None
    difficulty: Difficulty | None = None
    pack: StrictStr | None = None

    def options(self) -> tuple[Options, PartyOptions]:
        party = PartyOptions(self.format, self.rounds, self.teams, self.presenting, self.made_up_names)
        if self.pack is not None:
            # Whoever knows a pack's id may play it in a party. Each round then sets its own length.
            pack = find_pack(self.pack, None)
            copy = PackCopy(pack.pk, keyboard=words_of(pack).keyboard(pack.entries[0].word))
            return Options(
                5, Difficulty.NORMAL, self.minutes, state.PARTY_SEATS, pack=copy, language=pack.language
            ), party
        if self.length is None or self.difficulty is None:
            raise Refusal(Code.INVALID, "A party needs a length and a difficulty, or a pack.")
        return Options(
            self.length, self.difficulty, self.minutes, state.PARTY_SEATS, language=self.language
        ), party


USUAL = PartyChoices(
    format=PartyFormat.POINTS, language=find_language(), minutes=3, length=5, difficulty=Difficulty.NORMAL
)


def create(
    player: Player,
    choices: PartyChoices,
    name: str | None,
    key: str | None = None,
    address: str | None = None,
) -> str:
    """Seats the host, under `name` or their nickname, and returns the party's code."""
    empty = empty_party(choices, player.pk, language_of_locale())
    return seats.open_room(player, empty, name=name, key=key, address=address)


def empty_party(choices: PartyChoices, host_id: int | None, names_in: Language) -> Room:
    options, chosen = choices.options()
    party = Party(chosen, host_id or state.NOBODY, names_in=names_in)
    return roll.clear(Room("", Kind.PARTY, options, party=party), keep_teams=False)


def set_options(player: Player, typed_code: str, choices: PartyChoices, name: str | None = None) -> None:
    """`name` is for a host who will play."""
    options, chosen = choices.options()

    def change(room: Room, world: World) -> Room:
        hosting.check_host(room, player.pk)
        if name and not chosen.presenting:
            room = hosting.name_host(room, tidy_name(name))
        return hosting.set_options(room, options, chosen, world)

    before = seats.find_room(typed_code, player)
    with transaction.atomic():
        after = services.change(before.code, change).room
        if after.options.language is not before.options.language:
            invitations.reword(after)
