import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotations import LANGUAGES
from service.rules.words.matching import Match, match_word, meanings_of, same_word, word_key


def picture(names):
    return {name: [name] for name in names.split(",")}


def pairs(table):
    return [(language, *pair.split("/")) for language, row in table.items() for pair in row.split(",")]


PLURALS = {
    "en": "mice/mouse,knives/knife,geese/goose,cacti/cactus,the Cherries/a cherry,firemen/fireman,zorbs/zorb",
    "it": "le uova/l'uovo,uomini/uomo,pesci/pesce,barche/barca,arance/arancia,funghi/fungo,zorbi/zorbo",
    "de": "die Äpfel/ein Apfel,Häuser/Haus,Eier/Ei,Busse/Bus,Kakteen/Kaktus,Schalen/Schale,Zorben/Zorbe",
    "fr": "les yeux/l’œil,chevaux/cheval,bateaux/bateau,pommes de terre/pomme de terre,zorbes/zorbe",
    "es": "los lápices/lápiz,camiones/camión,peces/pez,árboles/un árbol,zorbeles/zorbel",
    "nl": "bomen/boom,eieren/ei,schepen/schip,auto's/auto,duiven/duif,katten/de kat,zorken/zork",
}
MISSPELLINGS = {
    "en": "sizzors/scissors,elefant/elephant,jiraf/giraffe,nife/knife,bisicul/bicycle,appel/apple,kat/cat,"
    "dgo/dog,skwirl/squirrel,butafly/butterfly,elefants/elephant,pensl/pencil,chiken/chicken,hows/house,"
    "shoos/shoe",
    "it": "aqua/acqua,cavalo/cavallo,ciave/chiave,conilio/coniglio",
    "de": "Fogel/Vogel,Farat/Fahrrad,Hunt/Hund,Schtul/Stuhl,Baeume/Baum",
    "fr": "bato/bateau,wazo/oiseau,éléfan/éléphant,mézon/maison",
    "es": "kabayo/caballo,uebo/huevo,sapato/zapato,girafa/jirafa",
    "nl": "hont/hond,konein/konijn,fogel/vogel,oliefant/olifant",
}


@pytest.mark.parametrize(("language", "plural", "singular"), pairs(PLURALS))
def test_singular_and_plural_are_one_word(language, plural, singular):
    assert same_word(plural, singular, language)
    assert word_key(plural, language) == word_key(singular, language)
    assert match_word(plural, picture(singular), language) == Match((singular,))
    assert match_word(singular, picture(plural), language) == Match((plural,))


@pytest.mark.parametrize(
    ("language", "a", "b"),
    pairs(
        {
            "en": "saw/see,cape/cap",
            "de": "Eis/Ei,Schale/Schal",
            "it": "pesce/pesca,porta/porto",
            "es": "año/ano",
        }
    ),
)
def test_words_that_only_look_related_stay_apart(language, a, b):
    assert not same_word(a, b, language)
    assert word_key(a, language) != word_key(b, language)


@pytest.mark.parametrize(("language", "written", "name"), pairs(MISSPELLINGS))
def test_a_childs_spelling_finds_the_item_and_says_so(language, written, name):
    others = ",".join(meant for each, _, meant in pairs(MISSPELLINGS) if each == language)
    assert match_word(written, picture(others), language) == Match((name,), taken_for=name)


def test_a_spelling_as_near_to_two_items_is_a_question():
    assert match_word("hourse", picture("house,horse,cat"), "en") == Match(("house", "horse"), ambiguous=True)


@pytest.mark.parametrize("written", ["horse", "mouse", "xylq", "", "?!", "h"])
def test_another_word_is_not_taken_for_a_misspelling(written):
    assert match_word(written, picture("house,hat"), "en") == Match()


def test_synonyms_come_from_the_picture_or_the_vocabulary():
    assert match_word("Big Ted", {"teddy": ["teddy", "Big Ted"]}, "en") == Match(("teddy",))
    assert match_word("couches", {"seat-1": ["sofa"]}, "en") == Match(("seat-1",))
    assert match_word("teddybear", picture("teddy bear"), "en") == Match(("teddy bear",))


def test_a_homonym_finds_each_meaning_even_when_misspelt():
    names = {"bat": ["bat"], "bat.sport": ["bat"], "ball": ["ball"]}
    assert match_word("bat", names, "en") == Match(("bat", "bat.sport"))
    assert match_word("batt", names, "en") == Match(("bat", "bat.sport"), taken_for="bat")


def test_a_synonym_of_one_sense_does_not_find_the_other():
    assert match_word("computer mouse", {"mouse": ["mouse"]}, "en") == Match()


def test_the_word_as_written_beats_its_singular():
    assert match_word("glasses", picture("glass,glasses"), "en") == Match(("glasses",))
    assert match_word("glasses", picture("glass"), "en") == Match(("glass",))
    assert match_word("glass", picture("glasses"), "en") == Match()


def test_accents_that_are_given_choose_the_meaning():
    assert [entry.id for entry in meanings_of("Küche", "de")] == ["kitchen"]
    assert meanings_of("Kuchen", "de")[0].id == "cake"


@given(st.text(), st.lists(st.text(), max_size=4), st.sampled_from(LANGUAGES))
def test_any_text_finds_only_what_is_in_the_picture(written, names, language):
    assert set(match_word(written, {name: [name] for name in names}, language).keys) <= set(names)
