"""Each bundled language's keyboard and letters on the screen."""

import pytest

from tests.ui.driving import playing
from wordle_tui.ui.widgets.font import GLYPHS
from wordle_tui.words.language import LANGUAGES


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("spanish", "Q W E R T Y U I O P A S D F G H J K L Ñ ↵ Z X C V B N M ←"),
        ("french", "A Z E R T Y U I O P Q S D F G H J K L M ↵ W X C V B N ←"),
        ("german", "Q W E R T Z U I O P Ü A S D F G H J K L Ö Ä ↵ Y X C V B N M ←"),
    ],
)
async def test_the_keyboard_is_the_language_s_own(name, keys):
    async with playing(name) as window:
        await window.shows(keys)


async def test_a_chosen_keyboard_stays_and_gains_the_language_s_letters():
    async with playing("german") as window:
        await window.send(["ctrl+o"])
        await window.change("Keyboard")
        await window.send(["escape"])
        await window.shows("Q W E R T Y U I O P Ü")


async def test_a_sharp_s_types_two_letters():
    async with playing("german", "--answer", "gross") as window:
        await window.send("groß\r")
        await window.shows("G R O S S", "Success!")


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.name)
def test_every_letter_of_a_language_can_be_drawn_large(language):
    assert set(language.letters.upper()) <= GLYPHS.keys()
