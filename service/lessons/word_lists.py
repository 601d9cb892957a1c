"""The lists that a teacher has saved: a JSON file each, in the data folder."""

import re
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from annotations import Category, Language, json_text
from annotations.board import LONGEST_NAME, Name, Record
from annotations.exchange.names import slug, squeezed
from annotations.files import patiently, write_whole
from annotations.pack import DEVICE_NAMES
from annotations.vocabulary import Kind
from service.errors import ServiceError
from service.home import Home
from service.rules.tasks.colour import Colour
from service.rules.tasks.word_list import OnList

RESERVED = frozenset({*Category, *Kind, *Colour, *DEVICE_NAMES})
"""The ids of other tasks, and names that Windows gives no file."""
_FILES = "[!.]*.json"


class WordList(Record):
    id: Name
    title: Name
    language: Language
    words: tuple[Name, ...] = ()
    """As the teacher wrote them. Without any, the table judges the task."""


class WordLists:
    def __init__(self, home: Home) -> None:
        self._folder = home.word_lists

    def all(self) -> list[WordList]:
        """The newest first. A damaged file is left out, and `get` says what is wrong with it."""
        lists = []
        for file in self._folder.glob(_FILES):
            with suppress(ServiceError, FileNotFoundError):
                lists.append((file.stat().st_mtime_ns, _read(file)))
        return [each for _, each in sorted(lists, key=lambda pair: -pair[0])]

    def damaged(self) -> list[str]:
        """A sentence for each file that `all` leaves out."""
        sentences = []
        for file in sorted(self._folder.glob(_FILES)):
            try:
                _read(file)
            except ServiceError as error:
                sentences.append(error.message)
        return sentences

    def as_tasks(self) -> list[OnList]:
        return [OnList(**dict(each)) for each in self.all()]

    def get(self, list_id: str) -> WordList | None:
        file = self._file(list_id)
        return _read(file) if file.is_file() else None

    def need(self, list_id: str) -> WordList:
        if found := self.get(list_id):
            return found
        message = f"There is no word list '{list_id}', so choose one from `spotscore tasks list`."
        raise ServiceError("unknown_word_list", message)

    def ids_in_use(self) -> set[str]:
        return {*RESERVED, *(file.stem for file in self._folder.glob("*.json"))}

    def save(
        self, list_id: str, title: str, language: Language, words: tuple[str, ...], *, replace: bool = False
    ) -> WordList:
        file, title = self._file(list_id), squeezed(title) or squeezed(list_id)
        if not re.search(r"\w", slug(list_id)) or file.stem in RESERVED:
            raise ServiceError("bad_id", f"'{list_id}' cannot be a list's id, so choose one such as week-3.")
        if len(title) > LONGEST_NAME:
            raise ServiceError("bad_title", f"A title has up to {LONGEST_NAME} letters, so shorten it.")
        if file.exists() and not replace:
            message = f"There is a list '{file.stem}' already, so choose another id, or add --replace."
            raise ServiceError("id_in_use", message)
        saved = WordList(id=file.stem, title=title, language=language, words=words)
        write_whole(file, json_text.readable(saved.model_dump(mode="json")))
        return saved

    def remove(self, list_id: str) -> None:
        if not self._file(list_id).is_file():
            self.need(list_id)
        patiently(self._file(list_id).unlink, missing_ok=True)

    def _file(self, list_id: str) -> Path:
        return self._folder / f"{slug(list_id)}.json"


def _read(file: Path) -> WordList:
    try:
        return WordList.model_validate(json_text.parse(file.read_bytes())).model_copy(
            update={"id": file.stem}
        )
    except (json_text.BadJsonError, ValidationError) as error:
        message = f"{file} is not a word list, so mend the file or remove it."
        raise ServiceError("broken_word_list", message) from error
