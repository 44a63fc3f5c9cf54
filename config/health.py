from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from game.models import Word
from game.words.lists import WordList


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """A game needs the database and an answer. It doesn't need Redis."""
    try:
        problem = "" if Word.objects.filter(on_list=WordList.NORMAL).exists() else "no words are loaded"
    except (DatabaseError, InterfaceError):
        problem = "the database does not answer"
    return HttpResponse(f"{problem or 'ok'}\n", content_type="text/plain", status=503 if problem else 200)
