"""From a photo of a list to its words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from service.errors import ServiceError
from service.lists.entries import Entry, entries_of
from service.lists.layout import the_list, without_form
from service.lists.spelling import UNREADABLE, Kind, Speller
from service.rules.judging.claims import Claim, Handwriting
from service.scoring.referee import Referee
from service.store import picture_id
from vision import Photo, encode_jpeg
from vision.handwriting import HandwritingReader, Writing


@dataclass(frozen=True)
class PenWord:
    written: str
    handwriting: Handwriting
    strip: bytes = field(repr=False)
    """A JPEG of this word alone."""

    def claim(self, referee: Referee) -> Claim:
        """Once read, it is mended and judged as if it had been typed."""
        claim = referee.word(self.written).but(handwriting=self.handwriting)
        if self.written == UNREADABLE:  # two of these are not one word
            return claim.but(candidates=(claim.candidates[0].but(key=self.handwriting.strip),))
        return claim


class ListReader:
    """It loads the models when the first photo comes."""

    def read(
        self,
        photo: Photo,
        referee: Referee,
        *,
        players: Collection[str] = (),
        round_number: int | None = None,
    ) -> list[PenWord]:
        return words_in(self._reader.read(photo), referee, players=players, round_number=round_number)

    @cached_property
    def _reader(self) -> HandwritingReader:
        return HandwritingReader()


def words_in(
    lines: Sequence[Writing],
    referee: Referee,
    *,
    players: Collection[str] = (),
    round_number: int | None = None,
) -> list[PenWord]:
    """The list's words in order. The players' names and the round's number help to leave the rest out."""
    speller = Speller(referee.written.names, referee.task.letters, referee.language)
    entries = [entry for line in without_form(lines, round_number) for entry in entries_of(line, speller)]
    standing = [entry for entry in the_list(entries, players) if not entry.writing.is_struck_out]
    if not any(map(_is_surely_writing, standing)):
        raise ServiceError(
            "no_writing",
            "No written words can be read in this photo, so take it again from closer, "
            "with the whole list in view and in good light.",
        )
    return [_word(entry) for entry in standing]


def _is_surely_writing(entry: Entry) -> bool:
    """The shapes in a busy picture are read too, as a letter or two, or as a very doubtful word."""
    return (entry.reading.is_find and entry.reading.sure) or (
        entry.is_legible and len(entry.reading.written) > 2
    )


def _word(entry: Entry) -> PenWord:
    reading, strip = entry.reading, encode_jpeg(entry.writing.strip, quality=80)
    # What is no word and has the wrong letter may be a good word, badly read. So it is not refused.
    unclear = not reading.sure or (reading.kind is Kind.UNKNOWN and not reading.fits)
    best = [reading.written] if unclear and reading.written != UNREADABLE else []
    handwriting = Handwriting(strip=picture_id(strip), unclear=unclear, readings=(*best, *reading.others))
    return PenWord(reading.written, handwriting, strip)
