"""Each kind of task, in every language. A thing is given by its vocabulary id."""

import re

import pytest

from annotations import LANGUAGES, Label
from annotations.vocabulary import Kind, vocabulary
from service.rules.judging.claims import Candidate, Claim
from service.rules.judging.judging import Judging
from service.rules.tasks import KINDS, Task, read_field, read_task
from service.rules.tasks.word_list import OnList
from service.scoring.reasons import explain
from service.scoring.titles import task_view

each_language = pytest.mark.parametrize("language", LANGUAGES)


def judged(field, meaning, language="en", **more):
    entry = vocabulary().get(meaning)
    names = entry.names[language] if entry else (meaning,)
    thing = Candidate(key=meaning, name=names[0], names=names, meaning=entry and entry.id, **more)
    task = Task.of([read_field(field, language) if isinstance(field, str) else field])
    return Judging(task=task, language=language).assess(Claim(), thing)


def verdicts(field, meanings, language):
    return [judged(field, meaning, language).verdict for meaning in meanings.split()]


@each_language
@pytest.mark.parametrize(
    ("kind", "yes", "no"),
    [
        ("animal", "owl", "tractor"),
        ("plant", "rose", "cow"),
        ("clothes", "sock", "chair"),
        ("vehicle", "bus", "wheel"),
        ("toy", "doll", "fork"),
        ("tool", "hammer", "apple"),
        ("furniture", "sofa", "hat"),
        ("body", "nose", "shoe"),
    ],
)
def test_kinds(language, kind, yes, no):
    assert verdicts(kind, f"{yes} {no} zorb", language) == ["valid", "invalid", "ask"]


def test_whether_people_are_animals_is_for_the_table():
    assert judged(Kind.ANIMAL.value, "girl").verdict == "ask"


@pytest.mark.parametrize(
    ("language", "word", "same_sound", "same_letter"),
    [
        ("en", "nose", "knife", "kite"),
        ("en", "sun", "circle", "sheep"),
        ("it", "casa", "guitar", "cherry"),
        ("de", "Fisch", "bird", "apple"),
        ("de", "Sonne", "saw", "sheep"),
        ("fr", "soleil", "lemon", "carrot"),
        ("fr", "canard", "kangaroo", "horse"),
        ("es", "casa", "cheese", "cherry"),
        ("es", "barco", "cow", "moon"),
        ("nl", "kat", "cactus", "lemon"),
    ],
)
def test_first_sounds(language, word, same_sound, same_letter):
    meanings = f"{same_sound} {same_letter} zqxw"
    assert verdicts(f"starts-like:{word}", meanings, language) == ["valid", "invalid", "ask"]


@pytest.mark.parametrize(
    ("language", "word", "rhyme", "other"),
    [
        ("en", "blue", "shoe", "toe"),
        ("en", "chair", "bear", "ear"),
        ("it", "piatto", "cat", "bed"),
        ("de", "Haus", "mouse", "moon"),
        ("fr", "bateau", "cake", "bell"),
        ("es", "pato", "cat", "cow"),
        ("nl", "huis", "mouse", "moon"),
    ],
)
def test_rhymes(language, word, rhyme, other):
    assert verdicts(f"rhymes-with:{word}", f"{rhyme} {other} zqxw", language) == ["valid", "invalid", "ask"]
    assert verdicts("rhymes-with:zqxw", rhyme, language) == ["ask"]


@each_language
@pytest.mark.parametrize(
    ("label", "verdict"), [("yes", "valid"), ("arguable", "ask"), ("no", "invalid"), (None, "ask")]
)
def test_a_colour_goes_by_the_drawing_and_not_the_name(language, label, verdict):
    colours = {"blue": Label(label)} if label else {}
    assert judged("blue", "banana", language, colours=colours).verdict == verdict


@each_language
@pytest.mark.parametrize(
    ("written_in", "words"),
    [
        ("en", "the cats,Bird"),
        ("it", "i gatti,uccello"),
        ("de", "die Katzen,Vogel"),
        ("fr", "les chats,l’oiseau"),
        ("es", "los gatos,pajaro"),
        ("nl", "de katten,vogel"),
    ],
)
def test_a_list_holds_in_any_language_of_play(language, written_in, words):
    week = OnList(id="week", title="Week", language=written_in, words=tuple(words.split(",")))
    assert verdicts(week, "cat owl dog", language) == ["valid", "valid", "invalid"]
    assert verdicts(OnList(id="open", title="Open", language=written_in), "cat", language) == ["ask"]


@pytest.mark.parametrize(
    ("field", "meaning", "language", "sentence"),
    [
        ("animal", "owl", "en", "An owl is an animal."),
        ("animal", "scissors", "de", "Eine Schere ist kein Tier."),
        ("toy", "fork", "nl", "Een vork is geen speelgoed."),
        ("white", "cow", "it", "Una mucca è bianca? Decidete insieme."),
        ("starts-like:cat", "sofa", "en", "“Couch” starts like “cat”."),
        ("rhymes-with:Haus", "moon", "de", "„Mond“ reimt sich nicht auf „Haus“."),
        ("rhymes-with:{zq} [x|w]", "moon", "en", "Does “moon” rhyme with “{zq} [x|w]”? Decide together."),
    ],
)
def test_reasons(field, meaning, language, sentence):
    assert explain(judged(field, meaning, language).reason, language) == sentence


@each_language
def test_every_field_has_a_title_and_finished_sentences(language):
    fields = [each for kind in KINDS for each in kind.choices(language)]
    fields += [read_field(f"{kind.kind_id()}:sol", language) for kind in KINDS if kind.takes_word]
    fields.append(OnList(id="week", title="Week 3", language=language, words=("zorb",)))
    assert {type(each) for each in fields} == set(KINDS)
    assert len({task_view(Task.of([each])).title[language] for each in fields}) == len(fields)
    for field in fields:
        assert Task.model_validate_json(Task.of([field]).model_dump_json()).criteria == (field,)
        assert " " not in field.topic(language)
        for meaning in ("cat", "trousers", "zorb"):
            assert re.fullmatch(
                r"[^a-z][^\[\]{}|]+[.?]", explain(judged(field, meaning, language).reason, language)
            )


def test_kinds_of_level_one_may_be_mixed_and_a_list_goes_by_its_own_id():
    week = OnList(id="b", title="B words", language="en")
    task = read_task(["Red", "b", "round"], [], "en", fields=["rhymes-with: cat"], own=[week])
    assert task.fields == ("round", "red", "list:b", "rhymes-with:cat")


@pytest.mark.parametrize("field", ["starts-like:", "rhymes-with:?!", "rhymes-with:" + "a" * 41])
def test_a_sound_needs_a_word(refused, field):
    with refused("bad_word"):
        read_field(field, "en")
