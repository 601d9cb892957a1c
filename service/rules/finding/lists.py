"""Written lists, for level 3."""

from collections.abc import Callable, Collection, Sequence

from annotations.spelling import bare
from service import limits
from service.rules.finding.events import ClaimsEdited
from service.rules.finding.game import Game
from service.rules.finding.moves import check_player, check_present, in_phase
from service.rules.finding.rounds import Phase, Round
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
    timer = round_of_lists(game, now).timer
    if timer.on_hold:
        raise IllegalMoveError("timer_paused", "The timer is paused, so wait until it runs again.")
    check = check_player if by_host else check_present
    edit = _replace_list(game, check(game, player), words, read)
    freely = by_host if timer.is_up(now) else not game.current.lists_shown
    if freely:
        return edit
    return _after_the_bell(game, player, edit.put, in_time=not timer.is_up(now - GRACE_SECONDS))


def hand_in(game: Game, now: float, player: int, claims: Sequence[Claim]) -> ClaimsEdited:
    """A list that was read from paper, in place of all that the player had."""
    former = round_of_lists(game, now).claims_of(check_player(game, player))
    _check_length(len(claims))
    added: list[Claim] = []
    for claim in claims:
        added.append(_new_word(game, claim, player, added))
    return ClaimsEdited(put=tuple(added), removed=tuple(claim.id for claim in former))


def read_as(game: Game, now: float, claim_id: str, word: str, read: ReadWord) -> ClaimsEdited:
    """Take a word for another. What it was taken for before stays on offer, in case of a slip."""
    former = round_of_lists(game, now).claim(claim_id)
    if hand := former.handwriting:
        offered = hand.readings if hand.unclear or not former.word else (former.word, *hand.readings)
        hand = hand.but(unclear=False, readings=tuple(each for each in offered if each != word))
    claim = _new_word(game, read(word), former.player).but(id=former.id, handwriting=hand)
    return ClaimsEdited(put=(claim,), reopened=(claim.id,))


def point_at(game: Game, now: float, player: int, claim: Claim) -> ClaimsEdited:
    """Put a thing on a player's list, or take it off if it is there."""
    former = round_of_lists(game, now).claims_of(check_player(game, player))
    key = claim.candidates[0].key
    if listed := [each.id for each in former if each.readings and each.readings[0].key == key]:
        return ClaimsEdited(removed=tuple(listed))
    _check_length(len(former) + 1)
    return ClaimsEdited(put=(claim.but(player=player),))


def settle_late(game: Game, now: float, player: int, read: ReadWord, *, accept: bool) -> ClaimsEdited:
    late = round_of_lists(game, now).late_list(check_player(game, player))
    if not late.words:
        raise IllegalMoveError(
            "no_late_list", "No late words of that player wait, so look at the round again."
        )
    if not accept:
        return ClaimsEdited(late=late.but(words=(), refused=late.refused + late.words))
    written = [claim.word or "" for claim in game.current.claims_of(player)]
    return _replace_list(game, player, [*written, *late.words], read).but(late=late.but(words=()))


def tick_word(
    game: Game,
    now: float,
    word: str,
    players: Collection[int],
    read: ReadWord,
    *,
    replaces: str | None = None,
) -> ClaimsEdited:
    """Put a word on exactly these players' lists, as a teacher does when going round the class."""
    round_, language = round_of_lists(game, now), game.setup.language
    mistyped = [claim for claim in round_.claims if replaces and claim.word == replaces != word]
    others = (claim for claim in round_.claims if claim not in mistyped)
    former = [claim for claim in others if bare(claim.word or "", language) == bare(word, language)]
    newcomers = sorted(
        {check_player(game, player) for player in players} - {claim.player for claim in former}
    )
    for player in newcomers:
        _check_length(sum(claim not in mistyped for claim in round_.claims_of(player)) + 1)
    return ClaimsEdited(
        put=tuple(_new_word(game, read(word), player) for player in newcomers),
        removed=tuple(
            claim.id for claim in (*mistyped, *(each for each in former if each.player not in players))
        ),
    )


def round_of_lists(game: Game, now: float) -> Round:
    if not game.setup.writes_lists:
        raise IllegalMoveError("wrong_level", "Lists belong to level 3, so lay tokens instead.")
    return in_phase(game, now, Phase.PLAY, Phase.REVIEW)


def _replace_list(game: Game, player: int, words: Sequence[str], read: ReadWord) -> ClaimsEdited:
    _check_length(len(words))
    former = game.current.claims_of(player)
    added: list[Claim] = []
    for word in words:
        if same := next((claim for claim in former if claim.word == word), None):
            former.remove(same)
        else:
            added.append(_new_word(game, read(word), player, added))
    return ClaimsEdited(put=tuple(added), removed=tuple(claim.id for claim in former))


def _after_the_bell(game: Game, player: int, added: Sequence[Claim], *, in_time: bool) -> ClaimsEdited:
    """All lists have been seen, so new words wait for the host. In time, only those that may be copied."""
    round_, late = game.current, game.current.late_list(player)
    on_show = {each.key for claim in round_.claims if claim.player != player for each in claim.readings}
    own = [claim for claim in added if in_time and not any(each.key in on_show for each in claim.readings)]
    _check_length(len(round_.claims_of(player)) + len(own))
    held = (claim.word or "" for claim in added if claim not in own)
    return ClaimsEdited(
        put=tuple(own), late=late.but(words=tuple(word for word in held if word not in late.refused))
    )


def _check_length(words: int) -> None:
    if words > limits.LIST_WORDS:
        raise IllegalMoveError("list_full", f"A list holds {limits.LIST_WORDS} words, so take one off first.")


def _new_word(game: Game, claim: Claim, player: int, added: Sequence[Claim] = ()) -> Claim:
    """A word for something not annotated is compared with the words so far, spelling apart."""
    for other in (*game.current.claims, *added):
        unmatched = claim.is_unseen and other.but(meant=None).is_unseen
        if unmatched and spelt_alike(claim.word or "", other.word or "", game.setup.language):
            alike = claim.candidates[0].but(key=other.candidates[0].key)
            return claim.but(player=player, candidates=(alike,))
    return claim.but(player=player)
