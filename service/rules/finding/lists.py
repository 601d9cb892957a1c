"""Written lists, for level 3."""

from collections.abc import Callable, Collection, Sequence

from annotations.spelling import bare
from service.rules.finding.events import ClaimsEdited
from service.rules.finding.game import Game
from service.rules.finding.moves import check_player, in_phase
from service.rules.finding.rounds import Phase
from service.rules.judging.claims import Claim
from service.rules.values import IllegalMoveError
from service.rules.words.matching import spelt_alike

GRACE_SECONDS = 3
"""A phone sends its last word as the timer rings, and the network takes a moment."""

ReadWord = Callable[[str], Claim]


def write_list(
    game: Game, now: float, player: int, words: Sequence[str], read: ReadWord, *, by_host: bool
) -> ClaimsEdited:
    """Replace a player's list. Words that were already on it keep what was said about them."""
    _check_writing(game, now, by_host=by_host)
    former = game.current.claims_of(check_player(game, player))
    added: list[Claim] = []
    for word in words:
        if same := next((claim for claim in former if claim.word == word), None):
            former.remove(same)
        else:
            added.append(_new_word(game, read(word), player, added))
    return ClaimsEdited(put=tuple(added), removed=tuple(claim.id for claim in former))


def tick_word(game: Game, now: float, word: str, players: Collection[int], read: ReadWord) -> ClaimsEdited:
    """Put a word on exactly these players' lists, as a teacher does when going round the class."""
    _check_writing(game, now, by_host=True)
    language = game.setup.language
    former = [
        claim for claim in game.current.claims if bare(claim.word or "", language) == bare(word, language)
    ]
    newcomers = sorted(
        {check_player(game, player) for player in players} - {claim.player for claim in former}
    )
    return ClaimsEdited(
        put=tuple(_new_word(game, read(word), player) for player in newcomers),
        removed=tuple(claim.id for claim in former if claim.player not in players),
    )


def _check_writing(game: Game, now: float, *, by_host: bool) -> None:
    if not game.setup.writes_lists:
        raise IllegalMoveError("wrong_level", "Lists belong to level 3, so lay tokens instead.")
    timer = in_phase(game, now, Phase.PLAY, Phase.REVIEW).timer
    if not by_host and timer.is_up(now - GRACE_SECONDS):
        raise IllegalMoveError("time_up", "Time is up, so only the host can change a list now.")


def _new_word(game: Game, claim: Claim, player: int, added: Sequence[Claim] = ()) -> Claim:
    """A word for something not annotated is compared with the words so far, spelling apart."""
    for other in (*game.current.claims, *added):
        unmatched = not (claim.candidates[0].item_id or other.candidates[0].item_id)
        if unmatched and spelt_alike(claim.word or "", other.word or "", game.setup.language):
            alike = claim.candidates[0].but(key=other.candidates[0].key)
            return claim.but(player=player, candidates=(alike,))
    return claim.but(player=player)
