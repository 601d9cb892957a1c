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
from vision.handwriting import HandwritingReader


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
    def read(
        self,
        photo: Photo,
        referee: Referee,
        *,
        players: Collection[str] = (),
        round_number: int | None = None,
    ) -> Sequence[PenWord]:
        """The words in their order. The players' names and the round's number help to leave the rest out."""
        speller = Speller(referee.written.names, referee.task.letters, referee.language)
        lines = without_form(self._reader.read(photo), round_number)
        entries = the_list([entry for line in lines for entry in entries_of(line, speller)], players)
        standing = [entry for entry in entries if not entry.writing.is_struck_out]
        if not any(entry.reading.kind is not Kind.UNKNOWN or entry.is_legible for entry in standing):
            raise ServiceError(
                "no_writing",
                "No written words can be read in this photo, so take it again from closer, "
                "with the whole list in view and in good light.",
            )
        return [_word(entry) for entry in standing]

    @cached_property
    def _reader(self) -> HandwritingReader:
        return HandwritingReader()


def _word(entry: Entry) -> PenWord:
    reading, strip = entry.reading, encode_jpeg(entry.writing.strip, quality=80)
    # What is no word and has the wrong letter may be a good word, badly read. So it is not refused.
    unclear = not reading.sure or (reading.kind is Kind.UNKNOWN and not reading.fits)
    best = [reading.written] if unclear and reading.written != UNREADABLE else []
    handwriting = Handwriting(strip=picture_id(strip), unclear=unclear, readings=(*best, *reading.others))
    return PenWord(reading.written, handwriting, strip)
