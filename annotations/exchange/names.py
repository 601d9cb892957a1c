"""From a name as somebody typed it to an item's id, names and meaning."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

from annotations.spelling import without_accents
from annotations.terms import Language
from annotations.vocabulary import Entry, vocabulary

_LONGEST_SLUG = 60


def squeezed(text: str) -> str:
    """Without stray spaces or invisible characters."""
    words = unicodedata.normalize("NFC", text).split()
    visible = ("".join(c for c in word if unicodedata.category(c)[0] != "C") for word in words)
    return " ".join(word for word in visible if word)


def tidy(name: str, language: Language) -> str:
    """A name without stray spaces or capitals. Those that belong, as in "T-shirt" or "Apfel", stay."""
    name = squeezed(name)
    if name == name.lower() and language != "de":
        return name
    for entry in vocabulary().named(name, language):
        for spelling in entry.names[language]:
            if spelling.lower() == name.lower():
                return spelling
    if language == "de":
        return name.title() if name.isupper() else name if " " in name else name.capitalize()
    return name.lower()


def plain_meaning(name: str, language: Language) -> Entry | None:
    """What a name means, if the vocabulary leaves no doubt. A main name outranks a second one."""
    entries = vocabulary().named(name, language)
    main = [entry for entry in entries if slug(entry.names[language][0]) == slug(name)]
    candidates = main or entries
    return candidates[0] if len(candidates) == 1 else None


def names_for(name: str, language: Language, entry: Entry | None) -> dict[Language, tuple[str, ...]]:
    """The given name stays the main one, and a meaning brings its synonyms and translations."""
    known = entry.names if entry else {}
    synonyms = (other for other in known.get(language, ()) if other.lower() != name.lower())
    return {language: (name, *synonyms)} | {key: names for key, names in known.items() if key != language}


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", without_accents(name, "en")))[:_LONGEST_SLUG].strip("-")


def free_id(name: str, taken: Container[str], *, otherwise: str = "item") -> str:
    """`apple`, then `apple-2`, and so on."""
    stem = slug(name) or otherwise
    return next(each for n in count(1) if (each := stem if n == 1 else f"{stem}-{n}") not in taken)
