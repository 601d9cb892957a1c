"""One story for each guide. It presses what the guide says to press, and saves the screens on the way."""

from playwright.sync_api import Page, expect

from annotations import Regions
from annotations.kit.sheets import search_sheet
from annotations.vocabulary import vocabulary
from benchmarks.lotto import kit_box
from docs.screenshots.studio import LAPTOP, PHONE, Studio, as_image, save, screen
from tests.browser.playing import Game, as_file, button, press, search_for, sees, send
from tests.service.table import players
from vision import Pixels, load_photo
from vision.simulate import Conditions, Counter, Layout, simulate
from vision.simulate.lotto import Table

RED_FINDS, YELLOW_FINDS = "clock orange ball sun cat", "pancake apple pie watermelon"
WORDS = ["ship", "sheep", "shark", "peach", "shoe", "fish", "chair", "cheese", "cherry", "chicken"]
TEAMS = ["Owls", "Foxes", "Otters", "Bees"]


def first_evening(studio: Studio) -> None:
    laptop = studio.open(LAPTOP)
    save("home", screen(laptop, height=920))
    follow(laptop, "Play a game")
    for seat, age in enumerate(("5", "8")):
        laptop.get_by_label("Age", exact=True).nth(seat).fill(age)
    save("new-game", screen(laptop, height=LAPTOP[1]))
    press(laptop, "Start the game")
    laptop.wait_for_url("**?game=*")

    phone = studio.open(PHONE, laptop.url)
    spin = screen(phone)
    press(phone, "We spun our own wheel", "Round", "Ready, steady, go!")
    search = screen(phone)
    press(phone, "Skip the timer")
    save("a-round", spin, search, screen(phone))
    table = photograph(
        studio.laid("kitchen", "red", RED_FINDS), studio.laid("kitchen", "yellow", YELLOW_FINDS)
    )
    save("the-table", as_image(table).reduce(2))
    send(phone, as_file(table))
    sees(laptop, "to put away")
    save("scored", screen(laptop, height=1080))


def your_own_box(studio: Studio) -> None:
    """A sheet that Spotscore has drawn but never enrolled stands in for a bought picture."""
    things = [vocabulary().named(each, "en")[0] for each in ("apple", "banana", "boat")]
    [(board, png)] = search_sheet("box", {"en": "Box"}, things, [])
    picture = load_photo(png).pixels
    page = studio.open(LAPTOP)
    follow(page, "My boards", "Add a picture")
    send(page, as_file(simulate([Layout(picture)], Conditions(size=(2400, 1800), fill=0.8)).pixels))
    sees(page, "Does this look right?")
    save("corners", screen(page))
    press(page, "Add this board")
    sees(page, "Recognise the things")
    save("added", screen(page))

    follow(page, "Play")
    press(page, "Start the game")
    search_for(page, "Edible")
    middles = {item.meaning: Regions(board).middle_of(item) for item in board.items}
    layouts = [
        Layout(picture, tuple(Counter(colour, middles[each]) for each in meanings), colour)
        for colour, meanings in {"red": ["apple", "boat"], "yellow": ["banana"]}.items()
    ]
    send(page, as_file(photograph(*layouts)))
    sees(page, "All good")
    save("questions", screen(page))


def a_sample_lesson(studio: Studio) -> None:
    page = studio.open(LAPTOP)
    follow(page, "Classroom")
    page.get_by_label("Your class").fill("\n".join(TEAMS))
    follow(page, "This week’s words")
    page.get_by_label("Title").fill("Sh and ch")
    page.get_by_role("textbox", name="Words").fill("\n".join(WORDS))
    press(page, "Save", "Make a search sheet")
    sees(page, "Your sheet is ready")
    save("search-sheet", screen(page))
    page.get_by_role("dialog").get_by_role("link", name="Play").click()
    page.get_by_role("combobox", name="Tokens").select_option("10")
    page.evaluate("scrollTo(0, 0)")
    save("class", screen(page))

    [sheet] = studio.server.library.own.boards
    board = studio.laid(sheet, "red", "ship sheep shark cheese chicken")
    studio.put_under_the_camera(simulate([board], Conditions(size=(1600, 1100), tilt=5, turn=-2)).pixels)
    press(page, "Start the lesson")
    for headline, key in [("Take picture", "Space"), ("Get ready", "ArrowRight")]:
        expect(page.locator("h1")).to_contain_text(headline)
        page.keyboard.press(key)
    expect(page.locator("h1")).to_contain_text(f"Next: {TEAMS[1]}")
    save("projector", screen(page))


def lotto(studio: Studio) -> None:
    page = studio.open(LAPTOP)
    follow(page, "Picture lotto")
    save("lotto-games", screen(page))
    press(page, "Play")
    page.wait_for_url("**?game=*")
    page = studio.open(PHONE, page.url)
    press(page, "Next card")
    clue = screen(page)
    state = studio.server.api.get(f"/api/lotto/games/{page.url.rpartition('=')[2]}").json()["state"]
    board = state["card"].partition("/")[0]
    page.locator(f"#seat-{board}").click()
    called = screen(page)

    cards = {item.id: (board, item.id) for item in studio.server.library.board(board).items}
    cards[next(iter(cards))] = ("lotto-toys", studio.server.library.board("lotto-toys").items[0].id)
    box = kit_box(studio.server.library.pack_of(board))
    press(page, "I’ve finished!")
    send(page, as_file(box.photograph(Table({board: cards}, thickness=0.005)).pixels))
    sees(page, "Something is in the wrong place")
    save("lotto-round", clue, called, screen(page))


def when_it_goes_wrong(studio: Studio) -> None:
    game = Game(studio.server, boards=["kitchen"], players=players("red", "yellow"))
    page = studio.open(PHONE, game.page)
    search_for(page, "Round")
    send(page, as_file(photograph(studio.laid("kitchen", "red", RED_FINDS))))
    sees(page, "Still to come")
    missing = screen(page)
    send(page, as_file(photograph(studio.laid("kitchen", "yellow", YELLOW_FINDS))))
    page.locator("#add-0").click()
    adding = screen(page)
    page.keyboard.press("Escape")
    button(page, "cat: does not count").click()
    save("putting-right", missing, adding, screen(page))


def follow(page: Page, *links: str) -> None:
    for name in links:
        page.get_by_role("link", name=name).first.click()


def photograph(*layouts: Layout) -> Pixels:
    return simulate(layouts, Conditions(size=(1120 * len(layouts), 900), fill=0.92, turn=-1.5)).pixels
