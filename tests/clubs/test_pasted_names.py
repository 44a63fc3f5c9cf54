"""Lists of names, as teachers paste them."""

import pytest

from clubs.roster.pasted import Layout, check_certain, read
from clubs.roster.review import shortened
from core.refusals import Refusal

WHOLE = ["Amira Khan", "Ben O'Neil", "Zoë Li"]


def names(text, layout=None):
    return [entry.name for entry in read(text, layout).entries]


@pytest.mark.parametrize(
    "text",
    [
        "Amira Khan\nBen O'Neil\nZoë Li",
        "\ufeffAmira\xa0Khan \r\n\r\n  Ben  O'Neil\u200b\r\nZoë Li\t\r\n\t\r\n",
        "\"Amira Khan\",\n“Ben O'Neil”,\n'Zoë Li'",
        "1. Amira Khan\n2)Ben O'Neil\n3 Zoë Li",
        "1.\tAmira Khan\n2.\tBen O'Neil\n3.\tZoë Li",
        "•\tAmira Khan\n- Ben O'Neil\n* Zoë Li",
        "Amira Khan, Ben O'Neil, and Zoë Li",
        '```\n**Amira Khan**\n"Ben\nO\'Neil"\nZoë Li\n```',
        "Amira Khan; Ben O'Neil; Zoë Li;",
        "1. Amira Khan 2. Ben O'Neil 3. Zoë Li",
        "Amira Khan <a@school.example>; Ben O'Neil <b@school.example>; Zoë Li <z@school.example>",
    ],
)
def test_a_plain_list_needs_no_second_look(text):
    assert names(text) == WHOLE
    assert read(text).is_plain


@pytest.mark.parametrize(
    "text",
    [
        "Student name\nAmira Khan\nBen O'Neil\nZoë Li\nTotal: 3",
        "Class 3B\n\nNames:\nAmira Khan\nBen O'Neil\nZoë Li",
        "Mrs Jones: Amira Khan, Ben O'Neil, Zoë Li",
        "First name\tLast name\nAmira\tKhan\nBen\tO'Neil\nZoë\tLi",
        "Spring\nNo.,Surname,Forename,Sex\n1,Khan,Amira,F\n2,O'Neil,Ben,M\n3,Li,Zoë,F",
        "Name;Vorname;Klasse\nKhan;Amira;3b\nO'Neil;Ben;3b\nLi;Zoë;3b",
        "Фамилия\tИмя\tОтчество\nKhan\tAmira\tX\nO'Neil\tBen\tY\nLi\tZoë\tZ",
        "Nombre y apellidos\nAmira Khan\nBen O'Neil\nZoë Li",
        "Nom de l’élève\nAmira Khan\nBen O'Neil\nZoë Li",
        "Student\tName\tPreferred name\n7\tAmira Khan\tAmira\n8\tBen O'Neil\tBen\n9\tZoë Li\tZoë",
        'Student,Mark\n"Khan, Amira",7\n"O\'Neil, Ben",8\n"Li, Zoë",9',
        "Khan, Amira; O'Neil, Ben; Li, Zoë",
        "1\tAmira Khan\t3B\ta@school.example\n2\tBen O'Neil\t3B\t\n3\tZoë Li\t3B\t2019-03-04",
    ],
)
def test_what_is_left_out_or_turned_round_is_shown_first(text):
    assert names(text) == WHOLE
    assert not read(text).is_plain
    check_certain(read(text))


@pytest.mark.parametrize(
    ("text", "likely"),
    [
        ("Khan, Amira\nO'Neil, Ben\nLi, Zoë", WHOLE),
        ("Amira\tKhan\nBen\tO'Neil\nZoë\tLi", WHOLE),
        ("Child, Julia\nLi, Zoë", ["Julia Child", "Zoë Li"]),
        ("Amira Khan, Ben O'Neil and Zoë Li", WHOLE),
        ("Amira Khan, Ben O'Neil", WHOLE[:2]),
        ("Amira, Ben, Cy,\nDev, Eli", ["Amira", "Ben", "Cy", "Dev", "Eli"]),
        ("Amira Ben Cy Dev", ["Amira", "Ben", "Cy", "Dev"]),
        ("Mrs Jones\n\nAmira\nBen\nCy", ["Mrs Jones", "Amira", "Ben", "Cy"]),
        ("3B\nAmira\nBen", ["3B", "Amira", "Ben"]),
    ],
)
def test_a_guess_is_never_silent(text, likely):
    assert names(text) == likely
    with pytest.raises(Refusal, match="Line 1, "):
        check_certain(read(text))


def test_the_owner_can_choose_another_layout():
    assert {layout: names("Amira, Ben\nCy, Dev", layout) for layout in Layout} == {
        Layout.JOINED: ["Amira Ben", "Cy Dev"],
        Layout.SURNAME_FIRST: ["Ben Amira", "Dev Cy"],
        Layout.FIRST_ONLY: ["Amira", "Cy"],
        Layout.SEPARATE: ["Amira", "Ben", "Cy", "Dev"],
    }


@pytest.mark.parametrize(
    "listed",
    [
        ["Pupil 1", "Pupil 2"],
        ["1", "2", "3"],
        ["Group 1", "Group 2"],
        ["Amira", "Amira 2", "Ben K.", "A. Li"],
        ["Amira", "Child", "Ortega y Gasset", "'Ofa", "أميرة", "李明"],
    ],
)
def test_names_that_look_like_something_else_are_kept(listed):
    assert names("\n".join(listed)) == listed
    assert read("\n".join(listed)).is_plain


def test_a_long_name_is_offered_with_initials():
    offered = {
        "Maximiliana Featherstonehaugh": "Maximiliana F.",
        "María del Carmen García de la Torre": "María C. G. T.",
        "Annemieke van der Westhuizen": "Annemieke W.",
        "Wolfeschlegelsteinhausen": "Wolfeschlegelsteinhausen",
    }
    assert {name: shortened(name) for name in offered} == offered
