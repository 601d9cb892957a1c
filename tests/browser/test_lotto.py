import pytest
from playwright.sync_api import expect

from benchmarks.lotto import kit_box
from tests.browser.playing import double_tap, spoken
from vision import encode_jpeg
from vision.simulate.lotto import Table


class Room:
    """A page, and a look at the game from behind the screen: which card is out."""

    def __init__(self, server, page):
        self.server, self.page = server, page
        self.url = f"/api/lotto/games/{page.url.rpartition('=')[2]}"

    @property
    def state(self):
        return self.server.api.get(self.url).json()["state"]

    @property
    def boards(self):
        return [board for player in self.state["players"] for board in player["boards"]]

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def draw(self):
        """Returns the board that the card belongs on."""
        self.press("Next card")
        expect(self.page.locator(".seat:enabled").first).to_be_visible()
        return self.state["card"].partition("/")[0]

    def call(self, board):
        self.page.locator(f"#seat-{board}").click()

    def other(self, board):
        return next(each for each in self.boards if each != board)

    def says(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def play_to_the_end(self, turn=None):
        while True:
            expect(self.page.locator(".ending, #go.primary")).to_be_visible()
            if self.page.locator(".ending").count():
                return
            (turn or self.call)(self.draw())

    def skip_ahead(self, left=2):
        """Covers all but the last spaces, as "Correct the boards" would."""
        game, address = self.server.api.get(self.url).json(), self.page.url
        cards, version = game["state"]["cards"], game["version"]
        self.page.goto("about:blank")  # or it would draw itself again after every move
        for board in self.boards:
            for card in [card["id"] for card in cards if card["board"] == board][left:]:
                move = {"type": "corrected", "board": board, "card": card, "present": True}
                headers = {"Idempotency-Key": f"skip-{version}"}
                moved = self.server.api.post(
                    f"{self.url}/moves?version={version}", json=move, headers=headers
                )
                version = moved.json()["version"]
        self.page.goto(address)

    def send(self, jpeg, within="dialog"):
        file = {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": jpeg}
        self.page.locator(f"{within} input[type=file]").first.set_input_files(file)

    def expect_winner(self):
        state = self.state
        full = [seat for seat, player in enumerate(state["players"]) if len(player["cards"]) == 9]
        assert (state["phase"], state["winners"]) == ("over", full)
        self.says(f"{['Fox', 'Frog'][full[0]]} wins!")


@pytest.fixture
def begin(server, open_page, look):
    def begin(game, *, size="phone", language="en", prepare=lambda page: None):
        page = open_page(server, "/lotto/", size=size, language=language)
        page.locator(f"#game-{game}").check()
        prepare(page)
        look(page, f"lotto-setup-{game}")
        page.locator(".dock button").click()
        page.wait_for_url("**?game=*")
        return Room(server, page)

    return begin


@pytest.fixture(scope="module")
def photo(kit):
    box = kit_box(kit)
    return lambda *table: encode_jpeg(box.photograph(Table(*table, thickness=0.005)).pixels)


def led_by_a_person(page):
    page.locator("#leader-person").check()


def test_turns(begin, look):
    def ages(page):
        page.get_by_label("Age", exact=True).nth(0).select_option("5")
        page.get_by_label("Age", exact=True).nth(1).select_option("3")

    room = begin("turns", prepare=ages)
    room.says("Spread out the cards")
    room.says("Your turn, Frog.")
    room.skip_ahead()

    def turn(board):
        look(room.page, "lotto-turns")
        mine = room.boards[room.state["turn"]] == board
        expect(room.page.locator(".seat:enabled")).to_have_count(1)
        room.call(board) if mine else room.press("Not mine")

    room.play_to_the_end(turn)
    room.expect_winner()


def test_solo(begin, look):
    room = begin("solo")
    assert len(room.boards) == 6
    room.skip_ahead(left=1)
    board = room.draw()
    room.call(room.other(board))
    room.says("Look again!")
    look(room.page, "lotto-solo")
    room.call(board)
    room.play_to_the_end()
    room.says("You found them all, Fox!")


def test_caller_from_the_first_card_speaks_clues_and_hides_the_card(begin, look):
    room = begin("caller")
    board = room.draw()
    card = next(each for each in room.state["cards"] if each["id"] == room.state["card"])
    room.says(card["clue"])
    assert spoken(room.page) == [f"Daniel: {card['clue']}"]
    expect(room.page.locator(".stage svg.lotto-card")).to_have_count(0)
    look(room.page, "lotto-clue")
    room.call(board)
    room.says(card["name"])
    look(room.page, "lotto-placed")
    room.play_to_the_end()
    room.expect_winner()
    look(room.page, "lotto-won")
    room.press("Play again")
    room.says("Ready?")


def test_prize_spots_wrong_and_missed_calls_over_two_rounds(begin, look):
    room = begin("prize", size="laptop", prepare=lambda page: page.locator("#rounds-2").check())
    room.page.clock.install()
    wrong = room.other(room.draw())
    room.call(wrong)
    expect(room.page.locator(f"#seat-{wrong} .counters i")).to_have_count(3)
    room.draw()
    look(room.page, "lotto-prize")
    room.page.clock.fast_forward(26_000)
    room.says("That was yours")
    expect(room.page.locator(".counters i")).to_have_count(6)
    room.skip_ahead(left=1)
    room.play_to_the_end()
    room.says("earns two counters!")
    look(room.page, "lotto-round")
    room.press("Next round")
    room.says("Round 2 of 2")
    room.skip_ahead(left=1)
    room.play_to_the_end()
    expect(room.page.locator(".counters i")).to_have_count(10)
    expect(room.page.get_by_role("button", name="Play again")).to_be_visible()


def test_quiz_shows_the_card_and_undo_takes_a_call_back(begin, look):
    room = begin("quiz")
    room.skip_ahead()
    board = room.draw()
    expect(room.page.locator(".stage svg.lotto-card")).to_be_visible()
    room.call(room.other(board))
    room.says("Back it goes.")
    room.press("Undo")
    room.call(board)
    room.says("Tell us about it!")
    room.play_to_the_end()
    room.expect_winner()


def test_memory(begin, look):
    room = begin("memory")
    room.says("Look hard at your board!")
    look(room.page, "lotto-study")
    room.press("Hide the boards")
    fox, frog = room.boards
    room.draw()
    expect(room.page.locator(".lotto-board")).to_have_count(0)
    room.page.evaluate("document.querySelectorAll('.seat').forEach((seat) => seat.click())")
    look(room.page, "lotto-memory")
    room.says("Fox and Frog called together.")
    expect(room.page.get_by_role("button", name="Stop and look")).to_have_count(0)
    # Fox remembers every card. Frog takes none, so has no card to win with.
    for _ in range(18):
        if room.draw() == fox:
            room.call(fox)
            expect(room.page.locator(f"#seat-{fox}")).to_be_disabled()
        room.page.evaluate("document.querySelector('#go:not(.primary)')?.click()")
    expect(room.page.locator(".badge.good")).to_have_count(9)
    room.press("Who has won?")
    room.says("Fox wins!")
    assert frog not in {card.partition("/")[0] for card in room.state["players"][0]["cards"]}


def test_undo_in_memory_is_not_done_again_by_the_clock(begin):
    room = begin("memory")
    room.press("Hide the boards")
    room.draw()
    room.call(room.boards[0])
    expect(room.page.locator("#go.primary")).to_be_visible()
    room.press("Undo")
    expect(room.page.get_by_text("Undone: moving on from the card.")).to_be_visible()
    expect(room.page.locator(".sand")).to_have_count(0)
    room.press("Undo")
    expect(room.page.locator(".seat:enabled")).to_have_count(2)
    assert [player["cards"] for player in room.state["players"]] == [[], []]


def test_a_win_by_taps_can_be_checked_by_photo(begin, photo, look):
    room = begin("caller")
    room.skip_ahead(left=1)
    room.call(board := room.draw())
    room.says("wins!")
    cards = [tuple(card["id"].split("/")) for card in room.state["cards"] if card["board"] == board]
    laid = {card[1]: card for card in cards}
    look(room.page, "lotto-won-by-taps")
    room.press("Check with a photo")
    room.send(photo({board: {card[1]: card for card in cards[2:]}}))
    expect(room.page.locator(".ending")).to_have_count(0)
    assert (room.state["phase"], room.state["winners"]) == ("playing", [])
    room.press("Undo")
    room.press("Check with a photo")
    room.send(photo({board: laid}))
    room.says("The photo agrees.")
    room.expect_winner()


def test_outline(begin, look):
    room = begin(
        "outline", size="laptop", prepare=lambda page: [page.locator("#add-child").click() for _ in "12"]
    )
    room.skip_ahead(left=1)
    board = room.draw()
    expect(room.page.locator(".seat img[src*='-outline/']")).to_have_count(4)
    room.call(room.other(board))
    expect(room.page.locator(".seat:enabled")).to_have_count(3)
    look(room.page, "lotto-outline")
    room.call(board)
    room.says("wins!")
    assert room.state["winners"] == [room.boards.index(board)]


def test_real_cards_are_shown_to_the_camera_and_finished_is_checked(begin, photo, look):
    room = begin("caller", prepare=led_by_a_person)
    board, other = room.boards
    cards = [tuple(card["id"].split("/")) for card in room.state["cards"]]
    look(room.page, "lotto-person")
    room.send(photo({}, [cards[9], None]), within=".actions")
    room.says("Keep the card hidden")
    room.call(other)
    room.says("Yes, Frog!")
    laid = {card[1]: card for card in cards[:9]}
    room.press("I’ve finished!")
    room.send(photo({board: laid | {cards[0][1]: cards[10], cards[4][1]: None}}))
    expect(room.page.locator(".mark.wrong")).to_have_count(1)
    expect(room.page.locator(f".belongs img[src*='{other}']")).to_be_visible()
    look(room.page, "lotto-checked")
    room.press("Yes")
    room.press("Play on")
    room.press("Rules and more")
    room.press("Correct the boards")
    look(room.page, "lotto-correct")
    room.page.locator("dialog button.mark").first.click()
    room.says("Fox wins!")


def test_memory_with_real_cards_is_checked_by_photo(begin, photo, look):
    room = begin("memory", prepare=led_by_a_person)
    cards = [tuple(card["id"].split("/")) for card in room.state["cards"]]
    double_tap(room.page, "Hide the boards")
    room.press("No cards left")
    for seat, collected in enumerate([[*cards[:3], cards[12]], cards[9:11]]):
        room.page.get_by_role("button", name="Check with a photo").nth(seat).click()
        room.send(photo({}, collected))
        expect(room.page.locator(".collection").nth(seat).locator(".badge")).to_have_count(len(collected))
    look(room.page, "lotto-collected")
    room.press("Who has won?")
    room.says("Frog wins!")


def test_a_stray_card_finds_its_board(server, open_page, photo, look):
    page = open_page(server, "/lotto/")
    page.get_by_role("button", name="Where does this card go?").click()
    Room(server, page).send(photo({}, [("lotto-sea", "whale")]))
    expect(page.locator(".belongs figcaption")).to_have_text(["whale", "Sea"])
    look(page, "lotto-belongs")


def test_a_voice_on_a_server_is_never_used_and_names_stay_text(begin, look):
    def six_children(page):
        page.locator(".child input").first.fill("<b>Rot</b>")
        for _ in range(4):
            page.locator("#add-child").click()

    room = begin("prize", language="de", prepare=six_children)
    room.page.locator("#go").click()
    expect(room.page.locator("p.clue[lang=de]")).to_be_visible()
    room.says("<b>Rot</b>")
    look(room.page, "lotto-six")
    assert spoken(room.page) == []
