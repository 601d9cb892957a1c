"""From a photo to its report: what lies on each board, and what it is worth for a task."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from annotations import Item, Language
from service.errors import REFUSALS, ServiceError
from service.library import Library
from service.rules.judging.claims import Disc, Judgement
from service.rules.judging.house import HouseRule
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Task
from service.scoring.judge import Judge
from service.scoring.meanings import main_name
from service.scoring.reasons import advise, explain
from service.scoring.referee import Referee
from service.scoring.reports import (
    BoardReport,
    CardReport,
    DoubtReport,
    Explanation,
    GuessedName,
    LooseCardReport,
    ScoredBoard,
    ScoredToken,
    TokenReport,
)
from service.scoring.survey import MOST_SUGGESTIONS, Survey
from vision import Card, Corners, Doubt, LooseCard, Photo, Place, Sighting, Token


@dataclass(frozen=True)
class Reading:
    """One photo or frame. The first three run in step, a board each, though `scored` needs a task."""

    sightings: Sequence[Sighting]
    seen: tuple[BoardReport, ...]
    scored: tuple[ScoredBoard, ...]
    loose_cards: tuple[LooseCardReport, ...]


@dataclass
class Scorer:
    library: Library
    house_rules: Callable[[str], Sequence[HouseRule]] = lambda pack_id: ()
    judge: Judge = field(default_factory=Judge)
    _referees: dict[str, Referee] = field(default_factory=dict, init=False)
    _surveys: dict[str, Survey] = field(default_factory=dict, init=False)

    def warm_up(self) -> None:
        """Load what the first photo would wait for. If that fails, the photo will say why."""
        with suppress(*REFUSALS, OSError):
            self.judge.opinions("apple", self.library.language, meaning="apple")
            self.load_boards(self.library.language, surveyed=True)

    def load_boards(self, language: Language, *, surveyed: bool) -> None:
        """The reader, as much of the vocabulary as the boards' names need, and perhaps their surveys."""
        self.library.reader  # noqa: B018
        for board in self.library.boards.values():
            _name(next(iter(board.items), None), language)
            if surveyed and board.kind == "finding":
                self.survey(board.id)

    def read(
        self,
        photo: Photo,
        language: Language,
        task: Task | None = None,
        *,
        placed: tuple[str, Corners] | None = None,
        expected: str | None = None,
        loose_cards: bool = False,
    ) -> Reading:
        """The one way from a photo to its report.

        `placed` is a board whose corners a person has set, and `expected` the picture of a game's round.
        """
        reader = self.library.reader
        if placed:
            sightings = [reader.read_at(photo, self.library.board(placed[0]).id, placed[1])]
        else:
            sightings = reader.read_expecting(photo, expected) if expected else reader.read(photo)
        finding = any(self.library.board(each.board).kind == "finding" for each in sightings)
        cards = reader.loose_cards(photo, sightings) if loose_cards and not finding else []
        return self.report(sightings if cards else some(sightings), cards, language, task)

    def report(
        self,
        sightings: Sequence[Sighting],
        cards: Sequence[LooseCard],
        language: Language,
        task: Task | None = None,
    ) -> Reading:
        """The second half of `read`, for a camera that follows boards from frame to frame."""
        seen = tuple(self.describe(each, language) for each in sightings)
        scored = tuple(self.score(each, task, language) for each in seen) if task else ()
        return Reading(sightings, seen, scored, tuple(self._loose_card(each, language) for each in cards))

    def look(self, photo: Photo) -> Sequence[Sighting]:
        return some(self.library.reader.read(photo))

    def describe(self, sighting: Sighting, language: Language) -> BoardReport:
        return BoardReport(
            board=sighting.board,
            border=sighting.border,
            status=sighting.status,
            corners=sighting.corners,
            tokens=tuple(self._token(sighting.board, token, language) for token in sighting.tokens),
            cards=tuple(self._card(sighting.board, card, language) for card in sighting.cards),
            doubts=tuple(_doubt(doubt, language) for doubt in sighting.doubts),
            mark=sighting.mark,
        )

    def score(self, seen: BoardReport, task: Task, language: Language) -> ScoredBoard:
        """Judge each colour on its own."""
        referee = self.referee(seen.board, task, language)
        if referee.board.kind == "lotto":
            message = (
                f"'{seen.board}' is a lotto board, so check it with `spotscore detect` or in a lotto game."
            )
            raise ServiceError("lotto_board", message)
        judging = Judging(task=task, language=language, complete=referee.board.complete)
        tokens: list[ScoredToken] = []
        valid = {seen.border: 0} if seen.border else {}
        for colour in dict.fromkeys(token.colour for token in seen.tokens):
            own = [token for token in seen.tokens if token.colour == colour]
            judgements = judging.judge([referee.token(disc_of(token), colour) for token in own])
            tokens += [_scored(*pair, language) for pair in zip(own, judgements, strict=True)]
            valid[colour] = sum(judgement.verdict is Verdict.VALID for judgement in judgements)
        return ScoredBoard(**dict(seen) | {"tokens": tuple(tokens), "valid": valid})

    def referee(self, board_id: str, task: Task, language: Language) -> Referee:
        house_rules = self.house_rules(self.library.pack_id(board_id))
        fresh = Referee(self.survey(board_id), self.judge, task, language, house_rules)
        # The photos of one round share a referee, and so all that it has looked up.
        if (known := self._referees.get(board_id)) is None or known != fresh:
            known = self._referees[board_id] = fresh
        return known

    def survey(self, board_id: str) -> Survey:
        board, known = self.library.board(board_id), self._surveys.get(board_id)
        if known is None or known.board is not board:
            known = self._surveys[board_id] = Survey(
                board, self.library.regions(board_id), self.library.picture_file(board_id)
            )
        return known

    def _token(self, board_id: str, token: Token, language: Language) -> TokenReport:
        survey, place = self.survey(board_id), token.place
        item = survey.regions.at(place.board_xy, place.board_radius).under
        likeliest = survey.likeliest_at(place.board_xy, place.board_radius)
        meant = likeliest[0][0] if likeliest else None
        return TokenReport(
            colour=token.colour,
            confidence=round(token.confidence, 3),
            item=_name(item, language),
            item_id=item.id if item else None,
            meant=_name(meant, language),
            meant_id=(meant.id or None) if meant else None,
            suggestions=_suggestions(likeliest, language) if survey.board.guesses else (),
            **_place_keys(place),
        )

    def _card(self, board_id: str, card: Card, language: Language) -> CardReport:
        home, card_id = card.belongs_to or (None, None)
        return CardReport(
            space=self._card_name((board_id, card.space), language),
            space_id=card.space,
            card=self._card_name(card.belongs_to, language) if card.belongs_to else None,
            card_id=card_id,
            card_board=home,
        )

    def _loose_card(self, card: LooseCard, language: Language) -> LooseCardReport:
        name, (board_id, space_id) = self._card_name(card.belongs_to, language), card.belongs_to
        return LooseCardReport(card=name, card_id=space_id, card_board=board_id, corners=card.corners)

    def _card_name(self, belongs_to: tuple[str, str], language: Language) -> str | None:
        board_id, space_id = belongs_to
        return _name(self.library.board(board_id).item(space_id), language)


def some(sightings: Sequence[Sighting]) -> Sequence[Sighting]:
    """No board at all is an error, since it must not pass for a score of zero."""
    if not sightings:
        raise ServiceError(
            "no_board",
            "No known picture is in this photo, so take it again with the whole board in view, "
            "or add the board first.",
        )
    return sightings


def disc_of(token: TokenReport) -> Disc:
    return Disc(board_xy=token.board_xy, radius=token.board_radius)


def explanation(judgement: Judgement, language: Language) -> Explanation:
    return Explanation(code=judgement.reason.code, message=explain(judgement.reason, language))


def _scored(token: TokenReport, judgement: Judgement, language: Language) -> ScoredToken:
    item = judgement.credited
    name, item_id = (item.name, item.item_id) if item else (None, None)
    credit = {"item": name, "item_id": item_id} | ({"meant": name, "meant_id": item_id} if item else {})
    return ScoredToken(
        **dict(token) | credit, verdict=judgement.verdict, reason=explanation(judgement, language)
    )


def _suggestions(likeliest: Sequence[tuple[Item, float]], language: Language) -> tuple[GuessedName, ...]:
    """Meanings that share a name in this language are one suggestion."""
    chances: dict[str, float] = {}
    for item, p in likeliest:
        if name := main_name(item, language):
            chances[name] = chances.get(name, 0) + p
    ranked = sorted(chances.items(), key=lambda pair: -pair[1])[:MOST_SUGGESTIONS]
    return tuple(GuessedName(name=name, p=round(p, 3)) for name, p in ranked)


def _name(item: Item | None, language: Language) -> str | None:
    return main_name(item, language) if item else None


def _doubt(doubt: Doubt, language: Language) -> DoubtReport:
    place = _place_keys(doubt.place) if doubt.place else {}
    return DoubtReport(code=doubt.trouble, message=advise(doubt.trouble, language), **place)


def _place_keys(place: Place) -> dict[str, Any]:
    (x, y), (board_x, board_y) = place.photo_xy, place.board_xy
    return {
        "x": round(x, 1),
        "y": round(y, 1),
        "radius": round(place.photo_radius, 1),
        "board_xy": (round(board_x, 1), round(board_y, 1)),
        "board_radius": round(place.board_radius, 1),
    }
