"""How far a child's spelling is from a name, going by sound."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from annotations.terms import Language

# Spellings of one sound, as `pattern>replacement`, applied in order. Capitals stand for sounds
# that take several letters, so that later rules leave them alone.
_RULES: dict[Language, str] = {
    "en": r"""^[kg]n>n ^wr>r wh>w mb$>m ph>f igh>i (?<=.)gh> t?ch>C sh>S ti(?=on)>S th>T qu>kw x>ks
        s?c(?=[eiy])>s c>k d?g(?=[eiy])>j z>s (?<=[^aeiou])le$>l (?<=..[^aeiou])e$> e[ea]>i oo>u oa>o
        a[iy]>a ow>ou [ao]w>o e?y>i (?<=...)[aeiou]r$>r""",
    "it": r"""sc(?=[ei])i?>S h> [cq]>k gli?>li gn>ni [jy]>i
        mb>nb mp>np""",
    "de": r"""sch>S ^s(?=[pt])>S chs>ks x>ks ch>C c>k qu>kw p[hf]>f v>f t[zs]>z ([aou])e>\1 eu>oi ai>ei
        ie>i y>i (?<=[aeiout])h> dt?$>t b$>p g$>k (?<=..)er$>a""",
    "fr": r"""ph>f ch>S h> qu?>k s?c(?=[eiy])>s c>k g(?=[eiy])e?>j gu>g z>s e?au>o ill?(?=[aeo])>i y>i
        [ae]i[nm]>in [ae][nm](?![aeiounm])>an om(?=[bp])>on [ae]i>e oi>wa (?<=..)e[rt]$>e (?<=..)[tdpsx]$>
        (?<=..)e+$>""",
    "es": r"ch>C h> qu>k c(?=[ei])>s c>k z>s g(?=[ei])>j gu(?=[ei])>g v>b ll>i y>i x>ks mb>nb mp>np ñ>ni",
    "nl": r"ij>ei y>i au>ou ouw>ou ch>g c(?=[ei])>s c>k qu>kw x>ks ph>f th>t v>f z>s ie>i dt?$>t b$>p",
}
_COMPILED = {
    language: [(re.compile(rule.split(">")[0]), rule.split(">")[1]) for rule in rules.split()]
    for language, rules in _RULES.items()
}


def slips(written: str, name: str, language: Language) -> int:
    """0 if two bare names sound alike. A wrong vowel adds 1 and a wrong consonant 2.

    A wrong first consonant adds 1 more, since it is the sound that children get right.
    """
    heard, meant = _sound(written, language), _sound(name, language)
    wrong_start = _consonants(heard[:1]) != _consonants(meant[:1])
    return OSA.distance(heard, meant) + OSA.distance(_consonants(heard), _consonants(meant)) + wrong_start


def slips_allowed(written: str, name: str, language: Language) -> int:
    """One vowel in "cat", and a vowel and a consonant in "elephant": short names lie close together."""
    sounds = min(len(_sound(written, language)), len(_sound(name, language)))
    return min((sounds - 1) // 2, 4)


@lru_cache(maxsize=4096)
def _sound(name: str, language: Language) -> str:
    sound = name.replace(" ", "")
    for spelling, replacement in _COMPILED[language]:
        sound = spelling.sub(replacement, sound)
    return re.sub(r"(.)\1+", r"\1", sound)


def _consonants(sound: str) -> str:
    return re.sub("[aeiou]", "", sound)
