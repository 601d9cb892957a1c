"""A teacher's lists of words, and the boards made from them."""

from collections.abc import Collection
from itertools import count
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from pydantic import Field

from annotations import Language
from annotations.exchange.names import free_id
from annotations.vocabulary.drawings import drawings
from service.api.boards.views import BoardSummary
from service.api.context import Shared
from service.lessons.columns import MOST_BYTES, words_in, words_in_file
from service.lessons.making import make_boards
from service.lessons.survey import drawable, holdings, unknown
from service.lessons.word_lists import WordList, WordLists
from service.library import Library
from service.rules.values import Value

router = APIRouter(prefix="/api/word-lists", tags=["Lessons"])


class ListDraft(Value):
    title: str
    language: Language = "en"
    text: Annotated[str, Field(max_length=MOST_BYTES)] = ""
    """As it was pasted. Without any, the table judges the task."""


class WordView(Value):
    word: str
    known: bool
    drawing: str | None
    """OpenMoji's code, as in `/art/CODE.svg`."""


class PictureWithWords(Value):
    board: BoardSummary
    words: tuple[str, ...]


class ListSurvey(Value):
    id: str
    title: str
    language: Language
    words: list[WordView]
    pictures: list[PictureWithWords]
    """Those that hold most of the list come first."""


class BoardsWish(Value):
    lotto: bool = False


class MadeBoards(Value):
    boards: list[BoardSummary]
    """Without the outline sides of a lotto set."""
    undrawn: list[str]


@router.get("")
def list_word_lists(shared: Shared) -> list[WordList]:
    """The newest first."""
    return WordLists(shared.library.home).all()


@router.post("/words")
def read_words(file: UploadFile, language: Annotated[Language, Form()] = "en") -> list[str]:
    """The words of a text or CSV file. Nothing is saved."""
    return list(words_in_file(file.file.read(MOST_BYTES + 1), file.filename or "The file", language))


@router.post("", status_code=201)
def add_word_list(shared: Shared, draft: ListDraft) -> ListSurvey:
    """Its id comes from its title."""
    taken = WordLists(shared.library.home).ids_in_use()
    return _save(shared.library, free_id(draft.title, taken, otherwise="list"), draft, replace=False)


@router.get("/{list_id}")
def get_word_list(shared: Shared, list_id: str) -> ListSurvey:
    return _survey(shared.library, WordLists(shared.library.home).need(list_id))


@router.put("/{list_id}")
def put_word_list(shared: Shared, list_id: str, draft: ListDraft) -> ListSurvey:
    return _save(shared.library, list_id, draft, replace=True)


@router.delete("/{list_id}", status_code=204)
def remove_word_list(shared: Shared, list_id: str) -> None:
    WordLists(shared.library.home).remove(list_id)


@router.post("/{list_id}/boards", status_code=201)
def make_boards_from_list(shared: Shared, list_id: str, wish: BoardsWish) -> MadeBoards:
    """A search sheet or a lotto set, and a different one each time."""
    library = shared.library
    listed = WordLists(library.home).need(list_id)
    stem = f"{listed.id}-{'lotto' if wish.lotto else 'sheet'}"
    number = _first_free(stem, library.ids_in_use)
    title = f"{listed.title} ({number})" if number > 1 else listed.title
    made = make_boards(
        library, f"{stem}{number}", listed.words, listed.language, title=title, lotto=wish.lotto
    )
    fronts = [BoardSummary.of(library, each, listed.language) for each in made.boards if not each.outline_of]
    return MadeBoards(boards=fronts, undrawn=made.undrawn)


def _first_free(stem: str, taken: Collection[str]) -> int:
    """What is left of a lotto set keeps its number in use."""
    return next(n for n in count(1) if not any(f"{each}-".startswith(f"{stem}{n}-") for each in taken))


def _save(library: Library, list_id: str, draft: ListDraft, *, replace: bool) -> ListSurvey:
    words = words_in(draft.text, "The list", draft.language) if draft.text.strip() else ()
    return _survey(
        library, WordLists(library.home).save(list_id, draft.title, draft.language, words, replace=replace)
    )


def _survey(library: Library, listed: WordList) -> ListSurvey:
    words, language = listed.words, listed.language
    strange = unknown(words, language)
    art = {word: drawings()[entry.id].art for word, entry in drawable(words, language).items()}
    return ListSurvey(
        id=listed.id,
        title=listed.title,
        language=language,
        words=[WordView(word=word, known=word not in strange, drawing=art.get(word)) for word in words],
        pictures=[
            PictureWithWords(
                board=BoardSummary.of(library, library.board(each.board), language), words=each.words
            )
            for each in holdings(words, language, library.boards.values())
        ],
    )
