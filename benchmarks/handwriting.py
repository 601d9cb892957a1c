"""How well and how fast lists are read: `python -m benchmarks.handwriting [WORDS]`.

WORDS is a folder of real handwriting, one word to a tightly cut scan, in files named like `BUCKET_17.png`.
With it, only those words are measured.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz

from annotations import Board, Item, Regions
from annotations.spelling import initial
from annotations.terms import LANGUAGES
from benchmarks.list_pages import Word, WrittenList, choose_words, paste_list, write_list
from benchmarks.vision_speed import MEASURED
from service.errors import ServiceError
from service.home import Home
from service.library import Library
from service.lists.reading import PenWord, words_in
from service.lists.report import judged
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Task
from service.scoring.judge import Judge
from service.scoring.referee import Referee
from service.scoring.scorer import Scorer
from service.scoring.survey import Survey
from vision import encode_jpeg, load_photo
from vision.handwriting import HandwritingReader, Writing, plain

SEEDS = range(20_000, 20_100)  # none of these was looked at while the reader was tuned
REAL_PAGE, REAL_NAMES = 12, 40  # words on a page, and names with their initial in its "picture"
TWELVE_MP = (3024, 4032)
REPEATS = 5

Trial = tuple[Referee, WrittenList]


def simulated(scorer: Scorer) -> Iterator[Trial]:
    """Each page has one of the eight commonest initials of a scene, in one of the six languages."""
    scenes = [board.id for board in scorer.library.boards.values() if board.kind == "finding"]
    for seed in SEEDS:
        rng, language = np.random.default_rng(seed), LANGUAGES[seed % len(LANGUAGES)]
        scene = scenes[rng.integers(len(scenes))]
        names = scorer.referee(scene, Task(letters=("A",)), language).written.names
        initials = Counter(initial(accepted[0], language) for accepted in names.values() if accepted)
        letter = initials.most_common(8)[rng.integers(8)][0]
        words = choose_words(names, letter, language, int(rng.integers(6, 16)), rng)
        yield scorer.referee(scene, Task(letters=(letter,)), language), write_list(words, language, rng)


def real(folder: Path) -> Iterator[Trial]:
    """Every sixth word is kept out of the picture, whose other names are words from other pages."""
    rng, region = np.random.default_rng(0), (((0, 0), (9, 0), (9, 9)),)
    files = {file.stem.split("_")[0].lower(): file for file in sorted(folder.iterdir())}
    for letter, group in groupby(sorted(files), key=lambda word: word[0].upper()):
        pool = [str(word) for word in rng.permutation(list(group))]
        for start in range(0, len(pool) - REAL_PAGE // 2 + 1, REAL_PAGE):
            texts = pool[start : start + REAL_PAGE]
            there = [word for word in dict.fromkeys(texts + pool) if word not in texts[3::6]][:REAL_NAMES]
            items = tuple(Item(id=word, names={"en": (word,)}, region=region) for word in there)
            board = Board(id="names", picture="names.jpg", size=(10, 10), items=items)
            referee = Referee(
                Survey(board, Regions(board), Path(board.picture)), Judge(), Task(letters=(letter,)), "en"
            )
            words = [
                Word(text, (referee.word(text).candidates[0].key,) if text in there else ()) for text in texts
            ]
            yield referee, replace(paste_list([files[text] for text in texts], rng), words=words)


def grade(lines: Sequence[Writing], referee: Referee, page: WrittenList, players: list[str]) -> Counter[str]:
    try:
        read = words_in(lines, referee, players=players)
    except ServiceError:
        read = []
    judgements, pairs = judged(read, referee), _pairs(page.words, read)
    counts = Counter(pages=1, words=len(page.words), there=sum(bool(word.things) for word in page.words))
    counts["uneven"] = not len(pairs) == len(read) == len(page.words)
    for index, judgement in enumerate(judgements):
        if judgement.verdict is Verdict.VALID and judgement.credited:
            word = pairs.get(index, Word("", ()))
            is_right = judgement.credited.key in word.things
            counts["right" if is_right else "wrong"] += 1
            counts["as typed"] += not is_right and plain(read[index].written) == plain(word.text)
    return counts


def _pairs(written: Sequence[Word], read: Sequence[PenWord]) -> dict[int, Word]:
    """By place if the counts agree and most words do, and else by likeness."""
    alike = np.array([[fuzz.ratio(plain(a.written), plain(b.text)) for b in written] for a in read])
    if len(read) == len(written) and (alike.diagonal() < 50).sum() < 2:
        return dict(enumerate(written))
    pairs = {}
    while alike.size and alike.max() > 35:
        row, column = divmod(int(alike.argmax()), len(written))
        pairs[row], alike[row], alike[:, column] = written[column], 0, 0
    return pairs


def accuracy(trials: Iterator[Trial]) -> None:
    reader, totals = HandwritingReader(), defaultdict[str, Counter[str]](Counter)
    for referee, page in trials:
        lines = reader.read(load_photo(encode_jpeg(page.pixels)))
        counts = grade(lines, referee, page, [page.player])
        if page.player:  # a game knows who is playing, but the command may not be told
            totals["no name"].update(grade(lines, referee, page, []))
        for kind in ("all", *page.kinds):
            totals[kind].update(counts)
    for kind, sums in sorted(totals.items()):
        print(
            f"{kind:<9} right {sums['right'] / sums['there']:6.1%} of {sums['there']:<5} "
            f"wrong {sums['wrong']} of {sums['words']} ({sums['as typed']} read exactly, then mended); "
            f"{sums['uneven']} of {sums['pages']} pages gain or lose a line"
        )


def speed(scorer: Scorer) -> None:
    rng, referee = np.random.default_rng(3), scorer.referee("kitchen", Task(letters=("B",)), "en")
    page = write_list(choose_words(referee.written.names, "B", "en", 15, rng), "en", rng, TWELVE_MP, "ruled")
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch) / "list.jpg").write_bytes(encode_jpeg(page.pixels, quality=92))
        command = [sys.executable, "-c", "from service.cli import main; main()", "read-list", "--json"]
        command += ["--board", "kitchen", "--letter", "B", str(file)]
        start = time.perf_counter()
        peak = subprocess.check_output([sys.executable, "-c", MEASURED, *command])
        print(
            f"A cold `read-list`: {time.perf_counter() - start:.2f} s, and {float(peak):.0f} MB at its peak"
        )
        lines = subprocess.check_output([*command, *[str(file)] * REPEATS]).splitlines()
    first, *later = map(json.loads, lines)
    print(
        f"A 12 MP page of {len(first['words'])} words: {first['ms']} ms with loading the models, "
        f"then {statistics.median(each['ms'] for each in later):.0f} ms"
    )


def main(words: Path | None = None) -> None:
    if words:
        accuracy(real(words))
    else:
        scorer = Scorer(Library(Home.find()))
        speed(scorer)
        accuracy(simulated(scorer))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
