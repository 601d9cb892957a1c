import pytest

from annotations.spelling import initial


@pytest.mark.parametrize(
    ("name", "language", "letter"),
    [
        (" The  Ball", "en", "B"),
        ("a", "en", "A"),
        ("theatre", "en", "T"),
        ("l’Éléphant", "fr", "E"),
        ("un œuf", "fr", "O"),
        ("der Äpfel", "de", "A"),
        ("die", "en", "D"),
        ("gli occhi", "it", "O"),
        ("el ñandú", "es", "Ñ"),
        ("n\u0303u", "es", "Ñ"),
        ("ñandú", "it", "N"),
        ("het ĳs", "nl", "I"),
        ("delle conchiglie", "it", "C"),
        ("d’eau", "fr", "E"),
        ("’n kat", "nl", "K"),
        ("2 birds", "en", "B"),
        ("?", "en", ""),
    ],
)
def test_a_letter_ignores_case_articles_and_accents(name, language, letter):
    assert initial(name, language) == letter
