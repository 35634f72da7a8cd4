from contextlib import asynccontextmanager
from functools import partial

import pytest

from tests.ui.driving import playing
from wordle_tui.play.decks import Reading
from wordle_tui.ui.dialogs.deck import DeckDialog

GERMAN = """1\tdas Haus, -er\tDas Haus ist alt.\thouse
2\tes gibt\tEs gibt heute Suppe.\tthere is [b]
3\tder Zug\tDer Zug kommt spät.\t
4\twarten\tWir warten hier.\tto wait
"""


@pytest.fixture
def previewing(tmp_path):
    @asynccontextmanager
    async def previewing(content=GERMAN, size=(80, 24)):
        (tmp_path / "de.txt").write_text(content, "utf-8")
        async with playing(size=size) as window:
            read_with = partial(window.player.options.decks.read, str(tmp_path / "de.txt"))
            window.results = []
            await window.app.push_screen(
                DeckDialog(read_with(Reading()), read_with), window.results.append
            )
            await window.shows("Is this how to read de.txt?", "Question")
            yield window

    return previewing


@pytest.mark.parametrize("size", [(80, 24), (40, 15)])
async def test_the_first_cards_and_the_rows_that_are_none(previewing, size):
    async with previewing(size=size) as window:
        await window.shows("4: house", "house das Haus", "there is [b] es gibt", "Study Reverse")
        await window.shows("3 of 4 rows are cards. 1 has no question: row 3.")
        await window.send("l")
        await window.shows("1 has no question: row 3: 3 | der Zug")
        await window.send(["escape", "enter"])
        await window.shows(lambda: window.results == [Reading("", "")])


async def test_reversing_keeps_the_examples(previewing):
    async with previewing() as window:
        await window.send("r")
        await window.shows("Answer ‹ 4: house ›", "warten wait Wir warten hier.")
        await window.click("Reverse")
        await window.shows("to wait warten Wir ___ hier.")
        await window.send("r\r")
        await window.shows(lambda: window.results == [Reading("4,2,3", "")])


async def test_nonsense_is_refused_in_place_and_cannot_be_studied(previewing):
    async with previewing() as window:
        await window.click("‹", 1)
        await window.send(["enter"])
        await window.shows("That will not do: most rows have no letter in the answer.")
        assert window.results == []
        await window.send(["right", "up", "left"])  # the question takes the example's column
        await window.shows("Wir ___ hier. warten", "Example ‹ none ›", without=["will not do"])
        await window.send(["right", "down", "down", "right", "enter"])
        await window.shows(lambda: window.results == [Reading("2,4", "")])


async def test_words_from_every_column_can_be_given_jobs(previewing):
    async with previewing("terse,curt,brief\nvapid,dull,flat\nwry,dry,droll") as window:
        await window.shows("the glossary", "every column", "9 of 9 rows", without=["Reverse"])
        await window.send(["down", "right", "up", "right", "enter"])
        await window.shows(lambda: window.results == [Reading("1,2", "")])


async def test_no_size_crashes_it_and_escape_chooses_nothing(previewing):
    async with previewing() as window:
        for size in ((8, 24), (1, 1)):
            await window.resize(*size)
            await window.send(["pagedown", "left", "right", "l", "pagedown", "escape"])
        await window.resize(40, 15)
        await window.send(["escape"])
        await window.shows(lambda: window.results == [None])
