"""Plurals in the six languages, on names already reduced by `bare`.

Rules rather than a lemmatiser, whose dictionaries take up to a second to load and turn a saw into "see".
The rules offer too much ("horses" gives "hors" as well), so callers keep only names that they know.
"""

import re
from itertools import islice, product

from annotations.terms import Language

# Each rule is `plural ending>singular ending`, as a regular expression and its replacement.
# The likelier reading comes first: "Schalen" are bowls before they are scarves.
# Dutch diminutives are here too, since a child's "hondje" is a hond.
_RULES: dict[Language, str] = {
    "en": r"""([^s])s>\1 (s|x|z|ch|sh|o)es>\1 ies>y zzes>z ves>f ves>fe men>man children>child
        people>person feet>foot teeth>tooth geese>goose mice>mouse lice>louse oxen>ox ^dice>die
        ([ctgp])i>\1us ae>a ([ui])a>\1um eaux>eau llies>lli""",
    "it": r"""([^cg])e>\1a ([cg])he>\1a ([cg])e>\1ia ([cg])i>\1e i>o i>e i>io ([cg])hi>\1o ([mt])i>\1a
        uomini>uomo ^buoi>bue ^ali>ala ^armi>arma ^templi>tempio ^orecchie>orecchio
        ^(uov|bracci|dit|ginocchi|labbr|lenzuol|oss|corn|cigli|sopraccigli|pai|mur)a>\1o""",
    "de": r"""e> ([elr])n>\1 en> (..[^e])er>\1 eier>ei ([^s])s>\1 sse>s innen>in een>eum ien>ium teen>tus
        ben>bum ([zl])en>\1a ssen>s ^sale>saal leute>mann""",
    "fr": r"s> ([aeo]u)x>\1 aux>al aux>ail yeux>oeil cieux>ciel ^messieurs>monsieur ies>y",
    "es": r"([aeiou])s>\1 ([^aeo])es>\1 ces>z ([^aeious])s>\1",
    "nl": r"""schepen>schip steden>stad leden>lid koeien>koe vlooien>vlo hoenderen>hoen lui>man lieden>man
        ([^s])s>\1 ([aeou])([^aeiou])en>\1\1\2 ([aeou])ven>\1\1f ([aeou])zen>\1\1s ([^aeiou])\1en>\1
        ven>f zen>s en> een>e ien>ie eren> en>e ([ei])a>\1um jes?> [tp]jes?> ([^aeiou])\1etjes?>\1""",
}
_COMPILED = {
    language: [(re.compile(f"{rule.split('>')[0]}$"), rule.split(">")[1]) for rule in rules.split()]
    for language, rules in _RULES.items()
}
# What is left of a word when the endings that tell singular from plural are gone.
_ENDINGS: dict[Language, str] = {
    "en": r"(?:(?<=[sxzho])es?|ies?|y|(?<![su])s)$",
    "it": r"h?i?[aeio]$",
    "de": r"(?:e[nr]?n?s?|(?<=l)n|(?<!s)s)$",
    "fr": r"[sx]$",
    "es": r"e?s?$",
    "nl": r"e?n?s?$",
}
_MOST_READINGS = 200  # a long phrase would otherwise have thousands


def singulars(name: str, language: Language) -> list[str]:
    """What the name could be the plural of. Any word of it may be plural: "pommes de terre"."""
    words = name.removesuffix(" s").split() if language == "nl" else name.split()  # auto's
    readings = product(*([word, *_word_singulars(word, language)] for word in words))
    return [each for each in map(" ".join, islice(readings, _MOST_READINGS)) if each != name]


def stem(name: str, language: Language) -> str:
    """A form that a regular plural shares with its singular, for names that nothing else knows."""
    stems = " ".join(re.sub(_ENDINGS[language], "", word, count=1) or word for word in name.split())
    if language == "nl":  # boom and bomen, kat and katten, duif and duiven
        return re.sub(r"(.)\1", r"\1", stems.removesuffix(" s")).replace("v", "f").replace("z", "s")
    return stems.replace("z", "c") if language == "es" else stems


def _word_singulars(word: str, language: Language) -> list[str]:
    found = (ending.sub(singular, word) for ending, singular in _COMPILED[language] if ending.search(word))
    return [singular for singular in dict.fromkeys(found) if len(singular) > 1]
