"""`detect`, `score` and `demo`."""

from pathlib import Path
from typing import Annotated

import typer

from service.cli.shared import JsonOption, LanguageOption, PackOption, open_library, wrong_call

commands = typer.Typer()

Photos = Annotated[list[Path], typer.Argument(metavar="PHOTO...", help="Photos, or folders of them.")]
DEMO_FILE = Path("spotscore-demo.jpg")


@commands.command()
def detect(
    photos: Photos, language: LanguageOption = None, pack: PackOption = None, json: JsonOption = False
) -> None:
    """Find the boards in photos, and say what lies on them."""
    from service.cli.batch import Batch, files_in

    Batch(open_library(pack), language, as_json=json).run(files_in(photos))


@commands.command()
def score(
    photos: Photos,
    category: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A category, kind, colour or own task that counts. May be repeated."),
    ] = None,
    letter: Annotated[
        list[str] | None, typer.Option(metavar="L", help="A letter that counts. May be repeated.")
    ] = None,
    starts_like: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Things that begin with its sound count.")
    ] = None,
    rhymes_with: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Things that rhyme with it count.")
    ] = None,
    easy: Annotated[bool, typer.Option("--easy", help="Both neighbours on the wheel count too.")] = False,
    language: LanguageOption = None,
    pack: PackOption = None,
    json: JsonOption = False,
    overlay: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the marked-up photo here: a folder if there are several."),
    ] = None,
    send: Annotated[
        str | None, typer.Option(metavar="URL", help="Also post the boards to the game at this address.")
    ] = None,
    bug_report: Annotated[
        Path | None,
        typer.Option(metavar="FILE.zip", help="Save the boards for a bug report: no room and no names."),
    ] = None,
    really: Annotated[
        list[str] | None,
        typer.Option(metavar="COLOUR=COUNT", help="For the bug report: how many tokens there really are."),
    ] = None,
) -> None:
    """Score photos for a category, a letter or a sound."""
    from service.cli.batch import Batch, files_in, overlay_files
    from service.cli.dossier import Dossier
    from service.lessons.word_lists import WordLists
    from service.rules.tasks import read_task
    from service.rules.values import IllegalMoveError

    library, files = open_library(pack), files_in(photos)
    sounds = {"starts-like": starts_like, "rhymes-with": rhymes_with}
    try:
        task = read_task(
            category or (),
            letter or (),
            language or library.language,
            fields=[f"{kind}:{word}" for kind, words in sounds.items() for word in words or ()],
            easy=easy,
            own=WordLists(library.home).as_tasks(),
        )
    except IllegalMoveError as error:
        wrong_call(error.message)
    overlays = overlay_files(files, overlay) if overlay else {}
    if really and not bug_report:
        wrong_call("--really corrects a bug report, so add --bug-report FILE.zip.")
    report = Dossier(bug_report, really or ()) if bug_report else None
    Batch(library, language, as_json=json, task=task, overlays=overlays, send_to=send, dossier=report).run(
        files
    )


@commands.command()
def demo() -> None:
    """Score a simulated photo of the starter kit."""
    from service.cli.batch import Batch
    from service.sample import SAMPLE_TASK, sample_photo
    from service.scoring.scorer import Scorer
    from vision import Photo

    library = open_library(None)
    print("This photo is simulated. The task: find things that are round.")
    batch = Batch(library, None, task=SAMPLE_TASK, overlays={DEMO_FILE: DEMO_FILE})
    pixels = sample_photo(Scorer(library))
    batch.run([DEMO_FILE], load=lambda _: Photo.of(pixels))
    print(f"The marked-up picture is in {DEMO_FILE.resolve()}")
