from tests.examples import history
from tests.ui.driving import playing

CRANE = ["c", "r", "a", "n", "e", "right", "up", "right", " ", "enter"]
SOLAR = ["s", "o", "l", "a", "r", "right", "up", "right", "right", "up", "right", "down"]


async def test_the_panel_follows_the_marks_and_nothing_is_saved():
    async with playing("--solve") as window:
        await window.send(CRANE, SOLAR)
        await window.shows("words fit", "Best next", "major", "Unlikely")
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
        await window.shows("favor", "Unlikely")
        best = window.text.partition("wins now ")[2][:5]
        await window.send(["ctrl+n"], CRANE, SOLAR, "\t")
        await window.shows(f"S O L A R {' '.join(best)}")


async def test_no_word_fitting_names_a_row():
    async with playing("--solve") as window:
        await window.send("crane", ["down", "enter"], "cloud")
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
