"""Lists as teachers paste and save them."""

import pytest

from service.lessons.columns import words_in, words_in_file


@pytest.mark.parametrize(
    "text",
    [
        "cat\nice cream\nzorb",
        "\n  cat \r\n\r\nice\u00a0cream\rzorb\nCat\n",
        "1. cat\n2) ice cream\n• zorb",
        "cat, ice cream, zorb",
        "cat\tice cream\tzorb",
        "cat, ice cream\nzorb, cat",
        "This week:\ncat\nice cream\nzorb",
        "Class 2b\nSpelling words\ncat\nice cream\nzorb",
        "sep=;\nNo.;Word;Notes\n1;cat;a pet\n2;ice cream;food\n3;zorb;\n;;",
        '"cat",,\n"ice cream",,\n"zorb",,',
        "1\tcat\t3/11/2025\n2\tice cream\t4/11/2025\n3\tzorb\t5/11/2025",
        "Katze;cat\nEis;ice cream\nZorbball;zorb",
        "Week 3 words,\nDeutsch,English\nKatze,cat\nEis,ice cream\nZorbball,zorb",
    ],
)
def test_the_words_are_found(text):
    assert words_in(text, "it", "en") == ("cat", "ice cream", "zorb")


@pytest.mark.parametrize(
    ("language", "heading", "words"),
    [
        ("it", "Parole", ("caffè", "l'ape")),
        ("de", "Lernwörter", ("Bär", "der Fuß")),
        ("fr", "Mots de la semaine", ("œuf", "l’éléphant")),
        ("es", "Palabra", ("piña", "el árbol")),
        ("nl", "Woorden", ("pinguïn", "het ei")),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_saved_file_keeps_its_accents_and_loses_its_heading(language, heading, words, encoding):
    assert words_in_file("\r\n".join([heading, *words]).encode(encoding), "it", language) == words


def test_only_a_heading_is_dropped():
    assert words_in("sword\ncat\nword", "it", "en") == ("sword", "cat", "word")
    assert words_in("zwaard\nantwoord\nkat", "it", "nl") == ("zwaard", "antwoord", "kat")
    assert words_in("Antwort\nKatze", "it", "de") == ("Antwort", "Katze")


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "no_words"),
        (b"1\n2\n", "no_words"),
        (b"Words\n", "no_words"),
        (b'"cat\ndog\npig\n', "open_quote"),
        (b"PK\x03\x04word/document.xml", "bad_word_list"),
        (b"x" * 200, "list_too_long"),
        (b"\n".join(b"w%d" % n for n in range(400)), "list_too_long"),
    ],
)
def test_what_is_no_list_is_refused(refused, data, code):
    with refused(code):
        words_in_file(data, "it", "en")
