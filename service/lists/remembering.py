"""What a finished round of lists teaches an own board: the words that the table accepted for it."""

from collections.abc import Sequence

from annotations import Board, Language
from annotations.board import AcceptedWord
from service.rules.finding.game import Game
from service.rules.finding.tally import tally
from service.rules.judging.claims import Claim, Judgement
from service.rules.judging.verdicts import Verdict, Why
from service.rules.words.matching import meanings_of, same_word


def accepted_words(game: Game, board: Board) -> tuple[AcceptedWord, ...]:
    """Those that the board does not know yet."""
    judgements, language = tally(game).judgements, game.setup.language
    accepted = (_accepted(claim, judgements[claim.id], language) for claim in game.current.claims)
    return tuple(word for word in dict.fromkeys(accepted) if word and word not in board.words)


def refused_words(game: Game, board: Board) -> tuple[AcceptedWord, ...]:
    """Those that the board remembered, and this table would not have."""
    judgements, language = tally(game).judgements, game.setup.language
    refused = [
        claim.taken_for or claim.word
        for claim in game.current.claims
        if claim.word and judgements[claim.id].reason.code is Why.TABLE_NO
        if judgements[claim.id].about == "item"
    ]
    return tuple(
        word
        for word in board.words
        if word.language == language and any(same_word(word.text, each, language) for each in refused)
    )


def with_words(board: Board, *, gone: Sequence[AcceptedWord], new: Sequence[AcceptedWord]) -> Board:
    words = dict.fromkeys([*(word for word in board.words if word not in gone), *new])
    return board.model_copy(update={"words": tuple(words)})


def _accepted(claim: Claim, judgement: Judgement, language: Language) -> AcceptedWord | None:
    thing = judgement.credited
    if not (claim.word and thing and thing.name and claim.but(meant=None).is_unseen):
        return None
    if judgement.verdict is not Verdict.VALID or judgement.about != "item":
        return None
    if thing.item_id is None:
        return AcceptedWord(language=language, text=thing.name)
    # Only a real word becomes another name for the item that was pointed at, and not a wild spelling.
    is_word = meanings_of(claim.word, language)
    return AcceptedWord(language=language, text=claim.word, item=thing.item_id) if is_word else None
