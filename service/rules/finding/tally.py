"""What a round is worth to each player."""

from collections import Counter

from service.rules.finding.game import Game
from service.rules.finding.rounds import Score, Tally
from service.rules.judging.claims import Judgement
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.values import IllegalMoveError

ONLY_FINDER, ALSO_FOUND = 3, 1


def judging_of(game: Game) -> Judging:
    round_ = game.current
    if round_.task is None:
        raise IllegalMoveError("wrong_phase", "This round has no task yet, so spin first.")
    return Judging(
        task=round_.task,
        language=game.setup.language,
        complete=round_.picture.complete,
        rulings=round_.rulings,
    )


def tally(game: Game) -> Tally:
    """The current round's verdicts and scores, as they stand."""
    lists, round_ = game.setup.writes_lists, game.current
    judgements: dict[str, Judgement] = {}
    # Of two tokens on things of one name, the first that is said counts.
    turns = {claim_id: turn for turn, claim_id in enumerate(round_.said)}
    for player in game.players:
        if claims := sorted(round_.claims_of(player), key=lambda claim: turns.get(claim.id, len(turns))):
            held, said = None if lists else game.tokens_held(player), sum(each.id in turns for each in claims)
            judged = judging_of(game).judge(claims, held=held, said=said)
            judgements |= zip((claim.id for claim in claims), judged, strict=True)
    points = _points(game, judgements) if lists else {}

    def score(player: int) -> Score:
        claims = round_.claims_of(player)
        verdicts = Counter(judgements[claim.id].verdict for claim in claims)
        counts = Score(valid=verdicts[Verdict.VALID], to_ask=verdicts[Verdict.ASK])
        if lists:
            return counts.but(points=sum(points.get(claim.id, 0) for claim in claims))
        own = [claim for claim in claims if not (claim.stray and judgements[claim.id].about == "ownership")]
        laid = min(len(own), game.tokens_held(player))
        put_away = min(counts.valid, laid)
        return counts.but(put_away=put_away, take_back=laid - put_away)

    return Tally(judgements=judgements, points=points, scores=tuple(map(score, game.players)))


def missing_boards(game: Game) -> tuple[int, ...]:
    """Those present whose board has been neither photographed nor entered by hand."""
    round_ = game.current
    accounted = {sheet.player for sheet in round_.sheets} | set(map(round_.board_of, round_.claims))
    if game.setup.writes_lists or (game.setup.shared_board and accounted):
        return ()
    return tuple(player for player in game.present if player not in accounted)


def _points(game: Game, judgements: dict[str, Judgement]) -> dict[str, int]:
    """Two players found the same if they mean one item, or wrote one word in one sense."""
    valid = [claim for claim in game.current.claims if judgements[claim.id].verdict is Verdict.VALID]
    found = {claim.id: judging_of(game).uses(judgements[claim.id]) for claim in valid}
    finders = Counter(
        find for find, _ in {(each, claim.player) for claim in valid for each in found[claim.id]}
    )
    return {
        claim: ALSO_FOUND if any(finders[each] > 1 for each in finds) else ONLY_FINDER
        for claim, finds in found.items()
    }
