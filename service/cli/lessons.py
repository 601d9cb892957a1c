"""`spotscore tasks` and `spotscore boards make`: a teacher's own words."""

import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from annotations import Language
from service.cli.shared import JsonOption, LanguageOption, PackOption, open_library

tasks = typer.Typer(help="Keep lists of words as tasks of your own.", no_args_is_help=True)
boards = typer.Typer()

_WORDS_HELP = "One word a line, or a spreadsheet's column saved as CSV."
_BEST_PICTURES = 3


@tasks.command()
def add(
    task_id: Annotated[str, typer.Argument(metavar="ID", help="What `--category` calls it.")],
    words: Annotated[
        Path | None, typer.Option(metavar="FILE", help=f"{_WORDS_HELP} Without it, the table judges.")
    ] = None,
    title: Annotated[str, typer.Option(help="What the players see. The id, if it is left out.")] = "",
    language: LanguageOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace the list that has this id.")] = False,
) -> None:
    """Save a list of words as a task, and say which pictures hold most of them."""
    from service.lessons.survey import holdings, unknown
    from service.lessons.word_lists import WordLists

    library, language = open_library(None), language or "en"
    listed = _read(words, language) if words else ()
    saved = WordLists(library.home).save(task_id, title, language, listed, replace=replace)
    print(f"Saved '{saved.id}' with {len(listed)} words. Play it with --category {saved.id}.")
    if strange := unknown(listed, language):
        print(f"Unknown words: {', '.join(strange)}. They count only where a picture has that very name.")
    for each in holdings(listed, language, library.boards.values())[:_BEST_PICTURES]:
        print(f"{each.board} holds {len(each.words)} of {len(listed)}: {', '.join(each.words)}")


@tasks.command("list")
def list_tasks(as_json: JsonOption = False) -> None:
    """List the saved tasks, the newest first."""
    from service.home import Home
    from service.lessons.word_lists import WordLists

    for each in WordLists(Home.find()).all():
        line = f"{each.id}  {each.title} ({each.language}): {', '.join(each.words)}"
        print(json.dumps(each.model_dump(), ensure_ascii=False) if as_json else line)


@tasks.command()
def remove(task_id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Remove a saved task. Games that used it, and sheets made from it, stay."""
    from service.home import Home
    from service.lessons.word_lists import WordLists

    WordLists(Home.find()).remove(task_id)
    print(f"Removed '{task_id}'.")


@boards.command()
def make(
    board_id: Annotated[str, typer.Argument(metavar="ID", help="The new board's id.")],
    words: Annotated[Path, typer.Option(metavar="FILE", help=_WORDS_HELP)],
    language: LanguageOption = None,
    lotto: Annotated[bool, typer.Option("--lotto", help="Make a lotto set: ID, ID-2 and so on.")] = False,
    title: Annotated[str, typer.Option(help="What is printed on it. The id, if it is left out.")] = "",
    replace: Annotated[bool, typer.Option("--replace", help="Replace boards whose ids are in use.")] = False,
    pack: PackOption = None,
) -> None:
    """Draw a search sheet that hides these words among other things, or a lotto set of them."""
    from service.lessons.making import make_boards

    library = open_library(pack, create=True, language=language or "en")
    language = language or library.own.manifest.languages[0]
    listed = _read(words, language)
    made = make_boards(library, board_id, listed, language, title=title, lotto=lotto, replace=replace)
    fronts = [board.id for board in made.boards if not board.outline_of]
    print(f"Made {', '.join(fronts)}, with {len(listed) - len(made.undrawn)} of {len(listed)} words.")
    if made.undrawn:
        print(f"No drawing for: {', '.join(made.undrawn)}.")
    options = [word for each in fronts for word in ("--board", each)] + ["--pack", str(pack)] * bool(pack)
    print(f"To print: spotscore print {shlex.join(options)}")


def _read(file: Path, language: Language) -> tuple[str, ...]:
    from service.lessons.columns import words_in_file

    return words_in_file(file.read_bytes(), str(file), language)
