from datetime import date
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from clubs.homework import services
from clubs.homework.models import Homework, usual_due_date
from clubs.models import Club, Holder
from core.features import Feature
from core.forms import refusals_as_errors
from core.locales import written_date
from core.sentences import Sentence
from game.packs.forms import label_of, packs_offered
from game.packs.services import digest, keep_list
from game.packs.word_table import WordTableForm
from game.words.packs.contents import vet_name
from game.words.packs.models import LONGEST_NAME, new_id


class TermsForm(forms.Form):
    """What the owner can change later. A date that is typed is held to the coming year, against slips."""

    due = forms.DateField(
        label=pgettext_lazy("homework's date", "Due on"),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        help_text=gettext_lazy("Words played after that day are marked late."),
    )
    shows_list = forms.BooleanField(label=gettext_lazy("They may look at the list first"), required=False)

    def offer_dates(self, club: Club, *, kept: date | None = None) -> None:
        self._today, self._kept = club.today(), kept
        self._latest = self._today + Homework.KEPT
        dates = self._today, self._latest, kept or self._today
        self.fields["due"].widget.attrs |= {"min": min(dates).isoformat(), "max": max(dates).isoformat()}

    def clean_due(self) -> date:
        due: date = self.cleaned_data["due"]
        if due != self._kept and not self._today <= due <= self._latest:
            raise forms.ValidationError(gettext("Choose a day from today up to a year ahead."))
        return due


class HomeworkForm(TermsForm, WordTableForm):
    """Pasted words become a pack of the owner's, ready for a party or another class."""

    key = forms.SlugField(max_length=64, required=False, initial=new_id, widget=forms.HiddenInput)
    source = forms.ChoiceField(
        choices=[
            ("paste", pgettext_lazy("whose words a party plays", "Paste yours")),
            ("pack", pgettext_lazy("whose words a party plays", "A pack")),
        ]
    )
    pack = forms.ChoiceField(label=gettext_lazy("Pack"), required=False)
    name = forms.CharField(
        label=gettext_lazy("Title, if you like"),
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "maxlength": LONGEST_NAME}),
    )
    any_letters = forms.BooleanField(
        label=gettext_lazy("Allow guesses that aren't real words"), required=False
    )

    def __init__(self, request: HttpRequest, owner: Holder) -> None:
        self._owner = owner
        linked = request.GET.get("pack", "")
        offered = packs_offered(owner.player, linked)
        choices = [(pack.pk, label_of(pack)) for pack in offered if pack.can_be_set_by(owner.player)]
        pastes = Feature.PACKS.is_on and linked not in dict(choices)
        initial = {"source": "paste" if pastes else "pack", "pack": linked}
        WordTableForm.__init__(self, request, initial=initial | {"due": usual_due_date(owner.club.today())})
        self.offer_dates(owner.club)
        self.offer_packs(choices)
        self.fields["words"].label = gettext("Your words")

    def needs_words(self) -> bool:
        return self.is_pasted

    def clean_name(self) -> str:
        if not (self.needs_words() and self.cleaned_data["name"]):
            return ""
        with refusals_as_errors():
            return vet_name(self.cleaned_data["name"], self.choice)

    def clean(self) -> Any:
        WordTableForm.clean(self)
        self.check_pack_is_chosen()

    @transaction.atomic
    def save(self) -> Homework:
        data, player, club = self.cleaned_data, self._owner.player, self._owner.club
        pack_id = data["pack"]
        if self.contents:
            # Translators: the name given to a pack of the words that a teacher has pasted.
            dated = Sentence("Homework, {date}", date=written_date(club.today(), gettext("j M Y")))
            pack_id = keep_list(
                player,
                name=data["name"] or str(dated),
                contents=self.contents,
                any_letters=data["any_letters"],
                any_name=not data["name"],
            ).pk
        # The same for a form that is sent twice, but not if it was changed in between.
        key = digest(data, self.contents) if data["key"] else None
        return services.set_homework(
            player, club.pk, pack_id, data["due"], shows_list=data["shows_list"], key=key
        )
