from textual import events

from tests.examples import history
from tests.ui.driving import playing

CRANE = ["c", "r", "a", "n", "e", "right", "up", "right", " ", "enter"]
SOLAR = ["s", "o", "l", "a", "r", "right", "up", "right", "right", "up", "right", "down"]


async def test_the_panel_follows_the_marks_and_nothing_is_saved():
    async with playing("--solve") as window:
        await window.send(CRANE, SOLAR)
        await window.shows("7 likely words", "Best next", "major", "Less likely")
        await window.click("▐ A ▌", nth=1)
        await window.shows(without=["major"])
        await window.send(["down"])
        await window.shows("major")
        await window.send(["ctrl+u"])
        await window.shows(without=["S O L A R"])
    assert history().is_empty()


async def test_tab_takes_the_suggestion_for_the_rows_as_they_now_stand():
    async with playing("--solve") as window:
        await window.send(CRANE, SOLAR)
        await window.shows("favor", "Less likely")
        best = window.text.partition("wins now ")[2][:5]
        await window.send(["ctrl+n"], CRANE, SOLAR, "\t")
        await window.shows(f"S O L A R {' '.join(best)}")


async def test_no_word_fitting_names_a_row_once_it_has_had_its_chance_of_colours():
    async with playing("--solve") as window:
        await window.send("crane", ["down", "enter"], "cloud")
        await window.shows("Now its colours", without=["No word fits"])
        await window.send("\r")
        await window.shows("No word fits", lambda: "row " in window.text.lower())


async def test_an_all_green_row_offers_the_review():
    async with playing("--solve") as window:
        await window.send(CRANE, "major", ["down", "right"] * 5)
        await window.shows("Solved in 2 guesses.")
        await window.send("\r")
        await window.shows("Review of MAJOR, 2/6", "skill")


async def test_it_follows_the_length_and_the_difficulty():
    async with playing("--solve", "--length", 6, "--difficulty", "hard") as window:
        await window.send("planet", ["down"], "\t")
        await window.shows("P L A N E T P", "hard")


async def test_colours_are_typed_or_pasted_and_the_rare_words_are_a_key_away():
    async with playing("--solve") as window:
        await window.send("crane--gg-")
        await window.shows("C R A N E", "17 likely words", "rare words", without=["xoana"])
        await window.send(["ctrl+l"])
        await window.shows("words fit", "xoana")
        await window.send(["escape", "ctrl+n"])
        window.app.post_message(events.Paste("crane:-yy-"))
        await window.shows("Paste guesses of 5 letters")
        window.app.post_message(events.Paste("crane:-yy--\nsolar:-y-yg"))
        await window.shows("C R A N E S O L A R", "7 likely words")


async def test_a_lost_game_asks_for_the_answer_and_compares_each_guess():
    async with playing("--solve", "--attempts", 2) as window:
        await window.send("crane\rsolar")
        await window.shows("No attempts are left", without=["Best next"])
        await window.send("\rmajo\r")
        await window.shows("The answer must be 5 letters")
        await window.send("r\r")
        await window.shows("Review of MAJOR, X/2", "C R A N E 63", "Coach's own game", "Guess 1.")
        await window.send(["down"])
        await window.shows("Guess 2. 63 words were left.", "to go wins now")
        await window.send("\r")
        await window.shows("SOLAR left 7 words", "razor")


async def test_after_the_last_row_the_answer_can_just_be_typed():
    async with playing("--solve", "--attempts", 2) as window:
        await window.send("crane--gg-slate--g--guano\r")
        await window.shows("Review of GUANO, X/2", "S L A T E")


async def test_a_review_of_twelve_letters_survives_every_size():
    async with playing("gre-words", "--solve", "--length", 12, "--attempts", 12) as window:
        await window.send("abbreviation\racceleration\r", ["ctrl+r"], "extravagance\r")
        await window.shows("Guess 1.")
        for size in [(1, 1), (8, 24), (80, 2), (30, 10), (200, 55), (40, 15)]:
            await window.resize(*size)
            await window.send(["down", "pagedown", "up", "home"])
        await window.shows("ABBREVIATION", "Guess 1.")
