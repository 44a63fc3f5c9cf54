from typing import Any

from django.http import HttpRequest
from ninja import Router

from accounts.api_auth import anyone
from game.words.offered import offered_languages

router = Router()


@router.get("/languages", auth=anyone)
def list_languages(request: HttpRequest) -> list[dict[str, Any]]:
    return [
        {"code": one.code, "name": one.name, "letters": one.alphabet, "keyboard": one.keyboard}
        for one in offered_languages()
    ]
