from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.blocks import services
from accounts.sessions import current_player


@require_POST
def unblock(request: HttpRequest, block_id: int) -> HttpResponse:
    if player := current_player(request):
        services.unblock(player, block_id)
        messages.success(request, gettext("That block is lifted."))
    return redirect("settings")
