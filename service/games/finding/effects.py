"""All that a finding game's moves do outside its log, to their board and to the house rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from annotations.pack.drafts import commit_abandoned
from service.games.effects import Effects, Step, Undone
from service.games.engine import Played
from service.games.finding.teaching import teaching
from service.games.finding.undone import describe
from service.library import Library
from service.rules.finding.events import Event, RoundFinished
from service.rules.finding.game import Game
from service.rules.finding.tally import judging_of, tally
from service.rules.judging.claims import Candidate, Claim, Ruling
from service.rules.judging.house import HouseRule, house_answer, ruling_to_keep, spot_answer
from service.rules.values import IllegalMoveError
from service.store import HouseRules, KeptRule, Settings

_LAST_TAUGHT = "last draft of a move"


@dataclass(frozen=True)
class FindingEffects(Effects[Game, Event]):
    library: Library
    house_rules: HouseRules

    @contextmanager
    def doing(self, step: Step[Game, Event]) -> Iterator[None]:
        with self._all_or_nothing(step):
            board = step.before.current.picture.board
            if isinstance(step.event, RoundFinished) and board in self.library.boards:
                for rule in _answers_to_keep(step.before):
                    self.house_rules.keep(
                        self.library.pack_id(board), rule, move=(step.game_id, step.version)
                    )
            yield

    @contextmanager
    def undoing(self, step: Step[Game, Event]) -> Iterator[Undone]:
        with self._all_or_nothing(step, undo=True):
            had_rule = self.house_rules.take_back((step.game_id, step.version))
            yield describe(step.before, step.event).but(house_rule=had_rule)

    def resume(self) -> None:
        """Finish the move that a crash caught between the log and its board."""
        if draft_name := Settings(self.house_rules.database).get(_LAST_TAUGHT):
            commit_abandoned(self.library.own.folder, draft_name)

    @contextmanager
    def _all_or_nothing(self, step: Step[Game, Event], *, undo: bool = False) -> Iterator[None]:
        """The store's commit decides: the board's change is drafted before it, and put in place after."""
        database = self.house_rules.database
        with teaching(self.library, step.before, step.event, undo=undo) as change, database.transaction():
            if change:
                Settings(database).set(_LAST_TAUGHT, change.draft_name)
            yield

    def in_force(self, state: Game) -> Game:
        """An open round goes by the house rules and ticks of now, not by those at its photo."""
        round_ = state.round
        if not (round_ and round_.claims and round_.picture.board in self.library.boards):
            return state
        rules = self.house_rules.of_pack(self.library.pack_id(round_.picture.board))
        task, ruled = judging_of(state).task, {rule.key for rule in rules}
        ticks, language = self.library.board(round_.picture.board).ticks, state.setup.language

        def answered(thing: Candidate) -> Candidate:
            return thing.but(house_rule=house_answer(rules, thing, task, language))

        def judged_anew(claim: Claim) -> Claim:
            if claim.disc and (ticked := spot_answer(ticks, claim.disc, task, language)) != claim.ticked:
                claim = claim.but(ticked=ticked)
            things = filter(None, (claim.meant, *claim.possible))
            if not any(each.key in ruled or each.house_rule is not None for each in things):
                return claim
            return claim.but(
                candidates=tuple(map(answered, claim.candidates)),
                neighbours=tuple(map(answered, claim.neighbours)),
                guessed=tuple(map(answered, claim.guessed)),
                meant=claim.meant and answered(claim.meant),
            )

        claims = tuple(map(judged_anew, round_.claims))
        return state if claims == round_.claims else state.but(round=round_.but(claims=claims))

    def keep_rule(self, played: Played[Game], claim_id: str) -> KeptRule:
        """Keep the table's ruling on a claim's item. It belongs to the move that made the ruling."""
        _, ruling = _ruled_item(played.state, claim_id)
        pack = self.library.pack_id(self.library.board(played.state.current.picture.board).id)
        move = played.row.id, _version_that_made(ruling, played)
        return self.house_rules.keep(pack, house_rule_from(played.state, claim_id), move=move)


def house_rule_from(game: Game, claim_id: str) -> HouseRule:
    item, ruling = _ruled_item(game, claim_id)
    return HouseRule.about(item, judging_of(game).task, game.setup.language, fits=ruling.fits)


def _answers_to_keep(game: Game) -> list[HouseRule]:
    """A task with no list of words is judged by the table, which need not be asked twice."""
    round_ = game.current
    if not (round_.task and any(each.left_to_the_table for each in round_.task.criteria)):
        return []
    credited = {claim: each.credited for claim, each in tally(game).judgements.items()}
    rules = {
        item.subject: HouseRule.about(item, round_.task, game.setup.language, fits=ruling.fits)
        for claim in round_.claims
        if (item := credited[claim.id]) and (ruling := ruling_to_keep(claim, item, round_.rulings))
    }
    return list(rules.values())


def _ruled_item(game: Game, claim_id: str) -> tuple[Candidate, Ruling]:
    claim = game.current.claim(claim_id)
    item = tally(game).judgements[claim.id].credited
    if item and (ruling := ruling_to_keep(claim, item, game.current.rulings)):
        return item, ruling
    raise IllegalMoveError("no_ruling", "The table has not ruled on this item, so vote or decide first.")


def _version_that_made(ruling: Ruling, played: Played[Game]) -> int:
    counts = [state.current.rulings.count(ruling) for state in played.states]
    moves = zip(played.standing, counts, counts[1:], strict=False)
    return max(entry.version for entry, before, after in moves if after > before)
