"""Kinds, sounds and drawings."""

import tomllib

import pytest

from annotations import LANGUAGES, Label
from annotations.kit.drawings import openmoji
from annotations.vocabulary import Kind, kind_label, pronounce, vocabulary
from annotations.vocabulary.drawings import drawings
from annotations.vocabulary.kinds import KINDS

YES, NO, ARGUABLE = Label.YES, Label.NO, Label.ARGUABLE


@pytest.mark.parametrize(
    ("kind", "yes", "arguable", "no"),
    [
        (Kind.ANIMAL, "cow bee shark owl", "girl teddy-bear dragon", "seaweed tail roast-chicken"),
        (Kind.PLANT, "tree rose seaweed", "leaf carrot", "bread stone"),
        (Kind.CLOTHES, "sock boot hat", "button glasses", "backpack towel"),
        (Kind.VEHICLE, "bus ship rocket", "skateboard", "wheel road"),
        (Kind.TOY, "doll kite", "swing balloon", "circus spoon"),
        (Kind.TOOL, "hammer rake", "scissors nail", "skip cup"),
        (Kind.FURNITURE, "bed cot", "lamp", "door"),
        (Kind.BODY, "nose tail", "freckle", "nest shoe"),
    ],
)
def test_kinds(kind, yes, arguable, no):
    for label, meanings in ((YES, yes), (ARGUABLE, arguable), (NO, no)):
        assert {kind_label(vocabulary().get(each), kind) for each in meanings.split()} == {label}


def test_the_kinds_name_only_what_the_vocabulary_has():
    ids, topics = {entry.id for entry in vocabulary()}, {entry.topic for entry in vocabulary()}
    for table in tomllib.loads(KINDS.read_text(encoding="utf-8")).values():
        for key, listed in table.items():
            assert set(listed.split()) <= (topics if key.endswith("topics") else ids)


def test_every_drawing_is_of_a_meaning_and_in_the_pinned_art():
    assert [
        key for key, each in drawings().items() if not vocabulary().get(key) or not len(openmoji(each.art))
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_has_a_pronunciation(language):
    """After adding a word, run `python -m annotations.vocabulary.pronouncing`."""
    said = {name: pronounce(name, language) for entry in vocabulary() for name in entry.names[language]}
    assert [name for name, each in said.items() if not (each and each.first_sound and each.rhyme)] == []


def compared(pairs, language, compare):
    words = (pair.split("/") for pair in pairs.split(", ") if pair)
    return {f"{a}/{b}": compare(pronounce(a, language), pronounce(b, language)) for a, b in words}


@pytest.mark.parametrize(
    ("language", "yes", "arguable", "no"),
    [
        (
            "en",
            "knife/nose, phone/fish, the chef/sheep, city/sun",
            "alarm/apple",
            "sheep/sun, chair/tree, owl/ant",
        ),
        ("it", "chiave/cane, hotel/oca, l'uovo/uva, zebra/zucca", "", "cena/cane, sci/sole, gnomo/gatto"),
        ("de", "Vogel/Fisch, Vase/Wal, Stern/Schaf", "Pferd/Pilz, Igel/Insel", "Stern/Sonne, Ei/Esel"),
        ("fr", "phoque/feu, hibou/île, cerise/sac, girafe/jupe", "aigle/école", "chat/canard, ange/avion"),
        ("es", "vaca/barco, queso/casa, llave/yegua, hoja/oso", "zapato/sol", "cebra/casa, chocolate/taza"),
        ("nl", "ijs/ei, cactus/kat, citroen/sok, chocola/sjaal", "", "aap/appel, ui/uur, sjaal/sok"),
    ],
)
def test_first_sounds(language, yes, arguable, no):
    for label, pairs in ((YES, yes), (ARGUABLE, arguable), (NO, no)):
        found = compared(pairs, language, lambda a, b: a.starts_like(b))
        assert found == dict.fromkeys(found, label)


@pytest.mark.parametrize(
    ("language", "yes", "arguable", "no"),
    [
        ("en", "bear/chair, blue/shoe, night/kite, ice cream/team", "rainbow/snow", "bear/ear, boot/foot"),
        ("it", "gatto/piatto, mela/candela, caffè/re", "", "pala/palla, tavolo/fagiolo, ancora/ora"),
        ("de", "Affe/Giraffe, Baumhaus/Maus, Hund/bunt, Wurm/Turm", "Stadt/Salat", "Hose/Hase, Sofa/Oma"),
        ("fr", "dos/bateau, chat/bras, menthe/tente, lapin/main", "nez/lait", "chat/patte, pont/banc"),
        ("es", "gato/zapato, sol/caracol, rayo/gallo", "casa/taza", "perro/pero, sofá/casa"),
        ("nl", "hond/mond, geit/tijd, ijsbeer/peer, egel/tegel", "", "man/maan, bel/lepel"),
    ],
)
def test_rhymes(language, yes, arguable, no):
    for label, pairs in ((YES, yes), (ARGUABLE, arguable), (NO, no)):
        found = compared(pairs, language, lambda a, b: a.rhymes_with(b))
        assert found == dict.fromkeys(found, label)


def test_accents_may_be_left_out_but_count_where_they_are_given():
    assert pronounce("ELEPHANT", "fr") == pronounce("un éléphant", "fr") is not None
    assert pronounce("Bär", "de").rhyme != pronounce("Bar", "de").rhyme


@pytest.mark.parametrize("name", ["", " ", "?", "zorblat", "red zorblat"])
def test_an_unknown_word_has_no_pronunciation(name):
    assert pronounce(name, "en") is None
