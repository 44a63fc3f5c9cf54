from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import BaseModel, StrictBool, StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest, anyone
from accounts.languages import check_offered, preferred_language
from accounts.locales import choose_locale
from accounts.models import Player
from accounts.services import known_as, rename_player
from accounts.sessions import player_or_new_guest
from core.locales import current_locale
from core.shapes import Among

router = Router()


class Preferences(BaseModel):
    sound: StrictBool | None = None
    music: StrictBool | None = None
    theme: Player.Theme | None = None
    contrast: StrictBool | None = None
    keyboard: Player.Keyboard | None = None
    language: StrictStr | None = None
    locale: StrictStr | None = None


class Nickname(BaseModel):
    nickname: str


class MeJson(TypedDict):
    id: int
    nickname: str
    """A pupil's is the name on their card."""
    guest: bool
    bot: bool
    """Whether the account has declared itself a bot."""


class SettingsJson(TypedDict):
    sound: bool
    music: bool
    theme: Annotated[str, Among(Player.Theme)]
    contrast: bool
    keyboard: Annotated[str, Among(Player.Keyboard)]
    """With `auto`, each language has its own."""
    language: str
    """The words that pages start with: the stored language, else the browser's, else the site's default.

    Of the calls, only packs and challenges follow it.
    """
    locale: str
    """The language of the replies that is in effect."""


def serialize_player(player: Player) -> MeJson:
    nickname = known_as(player) if player.is_pupil else player.nickname
    return {"id": player.pk, "nickname": nickname, "guest": player.is_guest, "bot": player.is_bot}


@router.post("/guest", auth=anyone)
def become_guest(request: HttpRequest) -> MeJson:
    """Makes a guest, unless the caller is someone already."""
    return serialize_player(player_or_new_guest(request))


@router.get("/me")
def me(request: PlayerRequest) -> MeJson:
    return serialize_player(request.auth)


@router.post("/me")
def change_nickname(request: PlayerRequest, body: Nickname) -> MeJson:
    rename_player(request.auth, body.nickname.strip())
    return serialize_player(request.auth)


@router.get("/settings")
def read_settings(request: PlayerRequest) -> SettingsJson:
    player = request.auth
    return {
        "sound": player.sound,
        "music": player.music,
        "theme": player.theme,
        "contrast": player.contrast,
        "keyboard": player.keyboard,
        "language": preferred_language(request),
        "locale": current_locale(),
    }


@router.post("/settings")
def change_settings(request: PlayerRequest, response: HttpResponse, body: Preferences) -> SettingsJson:
    if body.language is not None:
        check_offered(body.language)
    if body.locale is not None:
        choose_locale(request, response, body.locale)
    changes = body.model_dump(exclude_none=True, exclude={"locale"})
    for name, value in changes.items():
        setattr(request.auth, name, value)
    request.auth.save(update_fields=list(changes))
    return read_settings(request)
