import pytest

from service.classroom.register import read_class
from service.errors import ServiceError

THREE = ["One Alpha", "Two Mid Beta", "Three Gamma"]
GROUPS = {"Team 1": ["One", "Two"], "Team 2": ["Three"]}


def teams(text):
    return {team.name: list(team.pupils) for team in read_class(text).teams}


@pytest.mark.parametrize(
    "text",
    [
        '#\tLast\tForename\tDOB\r\n1\tAlpha\tOne\t3/4/19\r\n2\tBeta\t"Two\nMid"\r\n3\tGamma\tThree\r\n4\t\r\n',
        "Schule\nNr.;Name;Vorname;Notiz\n1;Alpha;One;ja\n\n2;Beta;Two Mid;\n3;Gamma;Three;\nSumme;3;;\n",
        "\ufeffNom,Prénom,Nom du père\nAlpha,One,Four\nBeta,Two Mid,\nNom,Prénom,Nom du père\nGamma,Three,\n",
        "Cognome\tNome\nAlpha\tOne\nBeta\tTwo Mid\nGamma\tThree",
        "Apellidos\tNombre\nAlpha\tOne\nBeta\tTwo Mid\nGamma\tThree",
        "Achternaam\tTussenvoegsel\tVoornaam\nAlpha\t\tOne\nBeta\tMid\tTwo\nGamma\t\tThree",
        "Pupil's name\tHouse\nOne Alpha\tRed\nTwo Mid Beta\tRed\nThree Gamma\tBlue",
        "1\tOne\tAlpha\tF\t3 Apr\n2\tTwo Mid\tBeta\tM\t\n3\tThree\tGamma\tM\tthree@example.org\n4\t\t\t\t",
        "Class 2B\nName\n1. One Alpha\n2) Two  Mid Beta\n\n• Three Gamma\n4.\n",
        "1 One Alpha\n2 Two Mid Beta\n3 Three Gamma",
        "Otters:\nOne Alpha\nTwo Mid Beta\nThree Gamma",
        "One, Alpha\nTwo Mid, Beta\nThree, Gamma",
        "One Alpha, Two Mid Beta, Three Gamma",
        "One Alpha\tTwo Mid Beta\tThree Gamma\n",
    ],
)
def test_three_pupils(text):
    assert teams(text) == {name: [] for name in THREE}


@pytest.mark.parametrize(
    "text",
    [
        "Team 1:\nOne\nTwo\n\nTeam 2:\nThree\n",
        "Team 1\n1. One\n2. Two\nTeam 2\n1. Three",
        "Team 1: One, Two\nTeam 2: Three",
        "Team 1\tTeam 2\nOne\tThree\nTwo\t",
        "Name\tTeam\nOne\t1\nThree\t2\nTwo\t1",
        "Group\tName\nTeam 1\tOne\n\tTwo\nTeam 2\tThree",
        "Name\tBorn\nTeam 1\t\nOne\t2019\nTwo\t2019\nTeam 2\t\nThree\t2018",
    ],
)
def test_headed_groups(text):
    assert teams(text) == GROUPS


@pytest.mark.parametrize(
    "names",
    [["Team 1", "Team 2"], ["Foxes", "Red team", "Owls"], ["Klas Delta", "李", "3 Bears", "=1+A"], []],
)
def test_a_list_of_names_stays_as_it_is(names):
    assert list(teams("\n".join(names))) == names


@pytest.mark.parametrize("headings", ["", "First name\tSurname\n"])
def test_a_surname_is_not_taken_for_a_heading(headings):
    assert list(teams(f"{headings}One\tAlpha\nTwo\tChild\nThree\tLast")) == [
        "One Alpha",
        "Two Child",
        "Three Last",
    ]


def test_namesakes_are_told_apart_and_a_long_name_is_cut():
    assert list(teams(f"One\nOne\n{'x' * 99}")) == ["One", "One (2)", "x" * 60]


@pytest.mark.parametrize("stray", ["|:", ";: ", '"""":'])
def test_a_heading_of_punctuation_alone_is_no_team(stray):
    assert teams(f"Otters:\tOne\n{stray}\nTwo\nFoxes:\tThree") == {
        "Otters": ["One"],
        "Two": [],
        "Foxes": ["Three"],
    }


def test_an_open_quotation_mark_is_refused_rather_than_swallowing_the_class():
    with pytest.raises(ServiceError, match="never closed"):
        read_class('One\n"Two\nThree\n')
