"""When one name for two things is one word ("bird" for an owl and a crow), and when it is two ("bat")."""

from functools import lru_cache

from annotations.terms import Language
from annotations.vocabulary import vocabulary
from service.rules.words.matching import same_word, word_key


@lru_cache(maxsize=4096)
def sense_of(name: str, main_name: str, key: str, language: Language) -> str:
    """`name` in the sense that it has for one thing. Things for which this is equal count once."""
    word, entry = word_key(name, language), vocabulary().get(key)
    if same_word(name, main_name, language) or (entry and name in entry.homonyms[language]):
        return f"{word}:{key}"
    named = vocabulary().named(name, language)
    wider = next((each.id for each in named if same_word(each.names[language][0], name, language)), word)
    return f"{word}:{wider}"
