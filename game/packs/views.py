from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from accounts.decorators import form_page
from accounts.locales import follow_link
from accounts.sessions import current_player, player_or_new_guest
from core.links import absolute_url
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.packs import services
from game.packs.forms import PackForm
from game.packs.progress import progress_of
from game.words.packs.contents import as_text
from game.words.packs.models import Pack


@form_page
def packs_page(request: HttpRequest) -> HttpResponse:
    form = PackForm(request)
    if form.is_valid():
        try:
            pack = services.keep_list(player_or_new_guest(request), **form.vetted())
            return _saved(request, pack, renamed=pack.name != form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    player, listed = current_player(request), Pack.objects.defer("words")
    context = {
        "form": form,
        "own": listed.filter(owner=player).order_by("-changed_at") if player else (),
        "published": listed.filter(status=Pack.Status.PUBLISHED).order_by("name"),
    }
    return render(request, "packs/list.html", context)


@form_page
def pack_page(request: HttpRequest, pack_id: str) -> HttpResponse:
    """A POST plays it."""
    player = current_player(request)
    try:
        pack = services.find_pack(pack_id, player)
    except Refusal:
        return render(request, "packs/missing.html", status=404)
    if request.method == "POST":
        try:
            return redirect("game", services.play(player_or_new_guest(request), pack).pk)
        except Refusal as refusal:
            messages.error(request, refusal.message)
            return redirect(pack)
    follow_link(request, pack.language)
    context = {
        "pack": pack,
        "owned": pack.is_owned_by(player),
        "link": absolute_url(request, pack.get_absolute_url()),
        "progress": player and progress_of(player, pack),
    }
    return render(request, "packs/pack.html", context)


@form_page
def edit_page(request: HttpRequest, pack_id: str) -> HttpResponse:
    if request.method == "POST" and not Pack.objects.filter(pk=pack_id).exists():
        messages.warning(
            request, gettext("That pack had been deleted. What you typed makes a new one, with a new link.")
        )
        return packs_page(request)
    pack = _own_pack(request, pack_id)
    if pack.taken_down:
        return redirect(pack)
    form = PackForm(request, pack)
    context: dict[str, Any] = {"pack": pack, "form": form}
    if form.is_valid():
        try:
            services.edit_pack(pack, version=form.cleaned_data["version"], **form.vetted())
            return _saved(request, pack)
        except Refusal as refusal:
            if refusal.code is not Code.STALE:
                messages.error(request, refusal.message)
                return redirect(pack)
            newer = _own_pack(request, pack_id)
            form.rebase_on(newer)
            context |= {"clash": refusal.message, "pack": newer, "saved_words": as_text(newer.entries)}
    return render(request, "packs/edit.html", context)


@form_page
def delete_page(request: HttpRequest, pack_id: str) -> HttpResponse:
    pack = _own_pack(request, pack_id)
    if request.method != "POST":
        return render(request, "packs/delete.html", {"pack": pack})
    pack.delete()
    messages.success(request, str(Sentence("“{pack}” has been deleted.", pack=pack.name)))
    return redirect("packs")


def _own_pack(request: HttpRequest, pack_id: str) -> Pack:
    if player := current_player(request):
        return get_object_or_404(Pack, owner=player, pk=pack_id)
    raise Http404


def _saved(request: HttpRequest, pack: Pack, *, renamed: bool = False) -> HttpResponse:
    numbered = Sentence("Saved as “{name}”, since you have another pack of that name.", name=pack.name)
    messages.success(request, str(numbered) if renamed else gettext("Saved."))
    return redirect(pack)
