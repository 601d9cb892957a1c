"""What an item is called and what it means, with the vocabulary filling the gaps in a pack."""

from functools import lru_cache

from annotations import Item, Language
from annotations.vocabulary import Entry, vocabulary
from service.rules.words.matching import meanings_of, same_word, word_key

_TOPICS_OF_PARTS = {
    "animal-parts-and-homes",
    "body",
    "materials",
    "parts-of-things",
    "shapes-and-symbols",
    "vehicle-parts",
}
_PARTS_OF_PLANTS = {
    "bark",
    "blade-of-grass",
    "branch",
    "cap.mushroom",
    "leaf",
    "petal",
    "stem",
    "thorn",
    "treetop",
    "trunk",
}


def naming_language(item: Item, language: Language) -> Language:
    """`language` if the pack names the item in it, else the first in which it does."""
    named = [each for each, names in item.names.items() if names]
    return language if language in named or not named else named[0]


def entry_of(item: Item, language: Language) -> Entry | None:
    """The item's vocabulary entry. Without a stated meaning, a homonym has none."""
    if item.meaning:
        return vocabulary().get(item.meaning)
    language = naming_language(item, language)
    return _entry_named(item.name_in(language) or "", language)


@lru_cache(4096)
def _entry_named(name: str, language: Language) -> Entry | None:
    entries = meanings_of(name, language)
    main = [entry for entry in entries if same_word(entry.names[language][0], name, language)]
    likeliest = main or entries
    return likeliest[0] if len(likeliest) == 1 else None


def meaning_of(item: Item, language: Language) -> str | None:
    entry = entry_of(item, language)
    return entry.id if entry else item.meaning


def accepted_names(item: Item, language: Language) -> tuple[str, ...]:
    """The names that count in this language. An item with a stated meaning has had its names chosen."""
    own, entry = item.names.get(language, ()), entry_of(item, language)
    if entry is None or (own and item.meaning):
        return own
    return tuple(dict.fromkeys(own + entry.names[language]))


def main_name(item: Item, language: Language) -> str | None:
    return next(iter(accepted_names(item, language)), item.name_in(language))


def is_mere_part(item: Item) -> bool:
    """A ship's hull or a sheep's wool, as against a tree's apple or a pirate's hat."""
    if item.part_of is None:
        return False
    entry = vocabulary().get(item.meaning)
    return entry is None or entry.topic in _TOPICS_OF_PARTS or entry.id in _PARTS_OF_PLANTS


def key_of(item: Item, language: Language) -> str:
    """What counts once for a player."""
    if meaning := meaning_of(item, language):
        return meaning
    language = naming_language(item, language)
    name = item.name_in(language)
    return word_key(name, language) if name else f"#{item.id}"
