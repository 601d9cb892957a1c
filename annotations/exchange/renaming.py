"""When a thing gets another name, what came with the former one goes too. What a person set stays."""

from annotations.board import Item
from annotations.exchange.names import plain_meaning
from annotations.spelling import bare
from annotations.terms import Category, Label, Language
from annotations.vocabulary import Entry, vocabulary

_Names = dict[Language, tuple[str, ...]]


def following_name(before: Item, after: Item, spoken: Language) -> Item:
    """`after` is the item as a person has edited it, in the language `spoken`."""
    language = _renamed_in(before, after, spoken)
    if language is None:
        return after
    name, former_name = after.names[language][0], next(iter(before.names.get(language, ())), "")
    former_entries = vocabulary().named(former_name, language)
    former = vocabulary().get(before.meaning)
    if after.meaning != before.meaning:
        meaning = after.meaning
    elif before.meaning and former is None:
        meaning = before.meaning  # a word of a person's own
    elif former and (former in vocabulary().named(name, language) or former not in former_entries):
        return after  # a synonym, or a meaning that never came from the name, as "Rex" is a dog
    elif entry := plain_meaning(name, language):
        meaning = entry.id
    elif former_name in after.names[language]:
        return after  # one more name for the same thing
    else:
        meaning = None
    entry = vocabulary().get(meaning)
    if former and entry is former:
        return after
    names = _typed_names(before, after, language, [former] if former else former_entries)
    names |= {key: given for key, given in (entry.names if entry else {}).items() if key not in names}
    return after.model_copy(update={"names": names, "meaning": meaning, "labels": _set_labels(before, after)})


def _renamed_in(before: Item, after: Item, spoken: Language) -> Language | None:
    """A change in any other language than the thing's first, or the person's, is a better translation."""
    known = [language for language, names in before.names.items() if names]
    counting = [spoken, known[0]] if spoken in known else known[:1] or [spoken, *after.names]
    for language in counting:
        former = [bare(name, language) for name in before.names.get(language, ())]
        if (names := after.names.get(language)) and bare(names[0], language) not in former:
            return language
    return None


def _typed_names(before: Item, after: Item, language: Language, formers: list[Entry]) -> _Names:
    """Without the synonyms and translations that the former name brought."""

    def brought(key: Language) -> set[str]:
        return {name for entry in formers for name in entry.names[key]} & {*before.names.get(key, ())}

    main, *others = after.names[language]
    if not {*before.names.get(language, ())[:1]} & {*others}:
        others = [name for name in others if name not in brought(language)]
    typed = {key: given for key, given in after.names.items() if not {*given} <= brought(key)}
    return {language: (main, *others)} | {key: given for key, given in typed.items() if key != language}


def _set_labels(before: Item, after: Item) -> dict[Category, Label]:
    """A copy of a starter board has all of its words' labels written out. A person sets a few."""
    former = vocabulary().get(before.meaning)
    if former is None or len(before.labels) <= len(Category) // 2:
        return after.labels
    return {
        category: label
        for category, label in after.labels.items()
        if not label == before.labels.get(category) == former.labels.get(category)
    }
