import pytest

from service.classroom.register import read_class
from service.errors import ServiceError

THREE = ["Ann Ash", "Ben Jo Birch", "Cy Cedar"]
GROUPS = {"Team 1": ["Ann", "Ben"], "Team 2": ["Cy"]}


def teams(text):
    return {team.name: list(team.pupils) for team in read_class(text).teams}


@pytest.mark.parametrize(
    "text",
    [
        '#\tLast\tForename\tDOB\r\n1\tAsh\tAnn\t3/4/19\r\n2\tBirch\t"Ben\nJo"\r\n3\tCedar\tCy\r\n4\t\r\n',
        "Oak School\nNr.;Name;Vorname;Notiz\n1;Ash;Ann;Brille\n\n2;Birch;Ben Jo;\n3;Cedar;Cy;\nSumme;3;;\n",
        "\ufeffNom,Prénom,Parent name\nAsh,Ann,Di Ash\nBirch,Ben Jo,\nNom,Prénom,Parent name\nCedar,Cy,\n",
        "Cognome\tNome\nAsh\tAnn\nBirch\tBen Jo\nCedar\tCy",
        "Apellidos\tNombre\nAsh\tAnn\nBirch\tBen Jo\nCedar\tCy",
        "Achternaam\tTussenvoegsel\tVoornaam\nAsh\t\tAnn\nBirch\tJo\tBen\nCedar\t\tCy",
        "Pupil's name\tHouse\nAnn Ash\tRed\nBen Jo Birch\tRed\nCy Cedar\tBlue",
        "1\tAnn\tAsh\tF\t3 Apr 2019\n2\tBen Jo\tBirch\tM\t\n3\tCy\tCedar\tM\tcy@example.org\n4\t\t\t\t",
        "Class 2B\nName\n1. Ann Ash\n2) Ben  Jo Birch\n\n• Cy Cedar\n4.\n",
        "1 Ann Ash\n2 Ben Jo Birch\n3 Cy Cedar",
        "Otters:\nAnn Ash\nBen Jo Birch\nCy Cedar",
        "Ann, Ash\nBen Jo, Birch\nCy, Cedar",
        "Ann Ash, Ben Jo Birch, Cy Cedar",
        "Ann Ash\tBen Jo Birch\tCy Cedar\n",
    ],
)
def test_three_pupils(text):
    assert teams(text) == {name: [] for name in THREE}


@pytest.mark.parametrize(
    "text",
    [
        "Team 1:\nAnn\nBen\n\nTeam 2:\nCy\n",
        "Team 1\n1. Ann\n2. Ben\nTeam 2\n1. Cy",
        "Team 1: Ann, Ben\nTeam 2: Cy",
        "Team 1\tTeam 2\nAnn\tCy\nBen\t",
        "Name\tTeam\nAnn\t1\nCy\t2\nBen\t1",
        "Group\tName\nTeam 1\tAnn\n\tBen\nTeam 2\tCy",
        "Name\tBorn\nTeam 1\t\nAnn\t2019\nBen\t2019\nTeam 2\t\nCy\t2018",
    ],
)
def test_headed_groups(text):
    assert teams(text) == GROUPS


@pytest.mark.parametrize(
    "names", [["Team 1", "Team 2"], ["Foxes", "Red team", "Owls"], ["Klas Berg", "李", "3 Bears", "=1+A"], []]
)
def test_a_list_of_names_stays_as_it_is(names):
    assert list(teams("\n".join(names))) == names


@pytest.mark.parametrize("headings", ["", "First name\tSurname\n"])
def test_a_surname_is_not_taken_for_a_heading(headings):
    assert list(teams(f"{headings}Ann\tAsh\nBen\tChild\nCy\tLast")) == ["Ann Ash", "Ben Child", "Cy Last"]


def test_namesakes_are_told_apart_and_a_long_name_is_cut():
    assert list(teams(f"Ann\nAnn\n{'x' * 99}")) == ["Ann", "Ann (2)", "x" * 60]


def test_an_open_quotation_mark_is_refused_rather_than_swallowing_the_class():
    with pytest.raises(ServiceError, match="never closed"):
        read_class('Ann\n"Ben\nCy\n')
