"""Simulated players on the starter kit: what counts at each wobble, and what weighing their aim costs."""

import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import shapely

from annotations import LANGUAGES, Board, Category, Item, Language, Point, Regions
from annotations.board import Guess
from annotations.regions import shape_of
from annotations.vocabulary import vocabulary
from service.home import Home
from service.library import Library
from service.rules.judging.claims import Claim, Disc
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Task, read_task
from service.scoring.referee import Referee
from service.scoring.scorer import Scorer
from service.scoring.survey import Survey

BOARD_MM, TOKEN_MM = 266, 15
WOBBLES_MM = (1, 2, 4)
RIGHT, WRONG, BLIND = 8, 3, 15
"""Tokens in a round: an aiming player's two sorts, and a scatterer's."""
ROUNDS_A_BOARD = 10
TAKES = 3
SMALLEST_MM = 7
"""The side of a square as large as the smallest thing that a player picks."""
LIMIT_MS = 20


@dataclass(frozen=True)
class Play:
    referee: Referee
    aims: Sequence[tuple[Point, bool]]
    """Where each token is meant to go, and whether that thing fits."""

    @property
    def mm(self) -> float:
        return self.referee.board.size[0] / BOARD_MM

    def claims(self, places: Sequence[Point]) -> list[Claim]:
        return [self.referee.token(Disc(board_xy=xy, radius=TOKEN_MM / 2 * self.mm), "") for xy in places]

    def verdicts(self, claims: Sequence[Claim]) -> list[Verdict]:
        judging = Judging(task=self.referee.task, language=self.referee.language)
        return [each.verdict for each in judging.judge(claims)]


def targets(board: Board) -> list[tuple[Item, Point]]:
    """Things that catch the eye, each with its centroid, or its deepest point if that lies outside it."""
    found = []
    for item in board.items:
        shape = shape_of(item)
        if (SMALLEST_MM * board.size[0] / BOARD_MM) ** 2 < shape.area < board.size[0] * board.size[1] / 25:
            centroid = shape.centroid
            deep = shape.contains(centroid) and shape.boundary.distance(centroid) > board.size[0] / BOARD_MM
            x, y = centroid.coords[0] if deep else shapely.maximum_inscribed_circle(shape).coords[0]
            found.append((item, (x, y)))
    return found


def plays(scorer: Scorer, dice: random.Random) -> Iterator[Play]:
    for board in (each for each in scorer.library.boards.values() if each.kind == "finding"):
        things, made = targets(board), 0
        while made < ROUNDS_A_BOARD:
            language = dice.choice(LANGUAGES)
            referee = scorer.referee(board.id, some_task(language, dice), language)
            if aims := choose(referee, dice.sample(things, len(things))):
                made += 1
                yield Play(referee, aims)


def some_task(language: Language, dice: random.Random) -> Task:
    fields = [dice.choice("BCFKLMPRST") if dice.random() < 0.3 else dice.choice(list(Category))]
    return read_task((), (), language, fields=fields)


def choose(referee: Referee, things: Sequence[tuple[Item, Point]]) -> list[tuple[Point, bool]]:
    """Different things for the right tokens. A wrong one is a whole with nothing fitting at its heart."""
    judging, used = Judging(task=referee.task, language=referee.language), set[str]()
    right, wrong = [], []
    for item, place in things:
        judgement = judging.assess(Claim(), referee.of(item))
        if judgement.verdict is Verdict.VALID and not judging.uses(judgement) & used:
            used |= judging.uses(judgement)
            right.append((place, True))
        elif judgement.verdict is Verdict.INVALID and item.part_of is None:
            under = (judging.assess(Claim(), referee.of(each)) for each in referee.regions.at(place, 1).meant)
            wrong += [(place, False)] * all(each.verdict is Verdict.INVALID for each in under)
    return right[:RIGHT] + wrong[:WRONG] if len(right) >= RIGHT else []


def by_centre(claims: Sequence[Claim]) -> list[Claim]:
    """The same tokens, judged by the one point under each centre."""
    return [
        claim.but(candidates=tuple(each.but(likelihood=None) for each in claim.candidates), neighbours=())
        for claim in claims
    ]


def outcomes(
    rounds: Sequence[Play], wobble_mm: float, dice: random.Random
) -> dict[str, Counter[tuple[str, Verdict]]]:
    counts: dict[str, Counter[tuple[str, Verdict]]] = {"by centre": Counter(), "by aim": Counter()}
    for play in [*rounds] * TAKES:
        (width, height), miss = play.referee.board.size, wobble_mm * play.mm
        aimed = [(dice.gauss(x, miss), dice.gauss(y, miss)) for (x, y), _ in play.aims]
        blind = [(width * dice.uniform(0.06, 0.94), height * dice.uniform(0.06, 0.94)) for _ in range(BLIND)]
        sorts = ["right" if fits else "wrong" for _, fits in play.aims]
        for names, claims in ((sorts, play.claims(aimed)), (["blind"] * BLIND, play.claims(blind))):
            counts["by aim"].update(zip(names, play.verdicts(claims), strict=True))
            counts["by centre"].update(zip(names, play.verdicts(by_centre(claims)), strict=True))
    return counts


def shares(counts: Counter[tuple[str, Verdict]], sort: str) -> str:
    total = sum(counts[sort, verdict] for verdict in Verdict)
    return " ".join(
        f"{counts[sort, each] / total:.3f}" for each in (Verdict.VALID, Verdict.ASK, Verdict.INVALID)
    )


def as_guessed(survey: Survey, dice: random.Random) -> Survey:
    """The board as a model might leave it: no items, and two outlines with twenty names for each thing."""
    words = [entry.id for entry in vocabulary()]
    guesses = tuple(
        Guess(
            id=f"{item.id} {copy}",
            region=item.region,
            chances={
                word: 0.4 * 0.6**rank
                for rank, word in enumerate([item.meaning or "", *dice.sample(words, 19)])
            },
        )
        for item in survey.board.items
        for copy in range(2)
    )
    board = survey.board.model_copy(update={"items": (), "guesses": guesses})
    return Survey(board, Regions(board), survey.picture)


def board_ms(play: Play, survey: Survey) -> float:
    """All of the judging of one board's tokens, with a new referee as each photo has."""
    start = time.process_time()
    fresh = Play(replace(play.referee, survey=survey), play.aims)
    fresh.verdicts(fresh.claims([place for place, _ in play.aims]))
    return 1000 * (time.process_time() - start)


def main() -> None:
    scorer, dice = Scorer(Library(Home.find())), random.Random(0)
    rounds = list(plays(scorer, dice))
    print(f"{len(rounds)} rounds. Shares counted, asked about and refused.")
    print(f"{'':20}{'right':21}{'wrong':21}blind")
    for wobble in WOBBLES_MM:
        for rule, counts in outcomes(rounds, wobble, dice).items():
            print(
                f"{wobble} mm {rule:12}",
                *(shares(counts, sort) for sort in ("right", "wrong", "blind")),
                sep="   ",
            )
    surveys = {play.referee.survey for play in rounds}
    guessed = {survey: as_guessed(survey, dice) for survey in sorted(surveys, key=lambda each: each.board.id)}
    ms = statistics.median(board_ms(play, play.referee.survey) for play in rounds)
    guessed_ms = statistics.median(board_ms(play, guessed[play.referee.survey]) for play in rounds)
    print(f"Judging {RIGHT + WRONG} tokens: {ms:.1f} ms (limit {LIMIT_MS}); {guessed_ms:.1f} ms from guesses")
    sys.exit(ms >= LIMIT_MS)


if __name__ == "__main__":
    main()
