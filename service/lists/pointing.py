"""A tap on the picture, in place of a written word."""

from service.rules.judging.claims import Claim, Disc
from service.rules.judging.judging import Judging
from service.rules.values import IllegalMoveError
from service.scoring.referee import Referee


def word_at(disc: Disc, referee: Referee) -> Claim:
    """A finger is read as a token is. The thing goes on the list under its name that fits, if it has one."""
    judging = Judging(task=referee.task, language=referee.language)
    [judgement] = judging.judge([referee.token(disc, colour="")])
    if not (judgement.credited and judgement.reason.name):
        message = "Nothing there has a name yet, so tap another place or type the word."
        raise IllegalMoveError("nothing_named", message)
    thing = judgement.credited.but(board_xy=disc.board_xy, likelihood=None)
    return Claim(candidates=(thing,), word=judgement.reason.name)
