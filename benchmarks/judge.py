"""Judge 1,000 words for all 13 categories, one word at a time as a game does."""

import random
import sys
import time

from annotations import LANGUAGES, Language
from annotations.vocabulary import vocabulary
from service.scoring.judge import Judge

WORDS = 1000
LIMIT = 1.0
"""Seconds."""
MODIFIERS = ("wooden", "big red", "toy", "paper", "box of", "broken")


def mixed_words() -> list[tuple[str, Language]]:
    """No two alike: English names, phrases, names in any language, and nonsense, in equal shares."""
    dice = random.Random(0)
    words: dict[tuple[str, Language], None] = {}
    for entry in dice.sample(list(vocabulary()), len(vocabulary())):
        name, language = entry.names["en"][0], dice.choice(LANGUAGES)
        kinds: list[tuple[str, Language]] = [
            (name, "en"),
            (f"{dice.choice(MODIFIERS)} {name}", "en"),
            (entry.names[language][0], language),
            ("".join(dice.choices("bcdfgkpqvwxzaeiou", k=8)), "en"),
        ]
        words[kinds[len(words) % len(kinds)]] = None
    return list(words)[:WORDS]


def main() -> None:
    words, judge = mixed_words(), Judge()
    started = time.perf_counter()
    for language in LANGUAGES:
        judge.opinions("?", language)
    loaded = time.perf_counter()
    for word, language in words:
        judge.opinions(word, language)
    seconds = time.perf_counter() - loaded
    print(f"Loading the classifier and indexing six languages: {loaded - started:.2f} s")
    print(f"Judging {len(words)} words: {seconds:.2f} s (limit {LIMIT:.0f} s)")
    sys.exit(seconds >= LIMIT)


if __name__ == "__main__":
    main()
