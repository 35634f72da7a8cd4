from pathlib import Path

import pytest

from tests.examples import history
from tests.ui.driving import playing


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(
        "terse - adj. said tersely, in few words\nperspicacious - adj. seeing clearly\n"
    )
    return path


async def test_a_day_s_study(deck):
    async with playing(deck, "--study") as window:
        await window.shows("Which word means", "0 of 2", "0 due · 2 new")
        for _ in range(2):
            word = window.session.game.answer
            await window.shows(without=[word])
            await window.send(f"{word}\r")
            await window.shows(word.upper(), window.session.meaning, "Easy. It is due again in")
            await window.send("xy\r")
        await window.shows("Done for today", "learned 2 new words", "Due next: 2 words in")
        await window.click("Drill hardest")
        await window.shows("2 to drill", "Got today")


async def test_a_hint_gives_a_letter_and_show_me_works_before_any_guess():
    async with playing("--study") as window:
        word = window.session.game.answer.upper()
        await window.send(["ctrl+t", "ctrl+t"])
        await window.shows(f"Letter 2 is {word[1]}", f"{word[0]} {word[1]}")
        await window.send(["ctrl+n"])
        await window.shows("The word was", word, "A miss", "1 due · 19 new")


async def test_the_end_of_the_day_offers_more_new_words():
    history().remember("new_words", 0)
    async with playing("--study") as window:
        await window.shows("Done for today", "More words", without=["Drill"])
        await window.send("\r")
        await window.shows("Which word means", "10 new")


@pytest.mark.parametrize("size", [(40, 15), (34, 10), (80, 24)])
async def test_a_long_meaning_of_a_long_word_can_be_read_whole(tmp_path, size):
    path = tmp_path / "deck.txt"
    path.write_text(f"incomprehensible\tfirst {'and so on ' * 50}last")
    async with playing(path, "--study", size=size) as window:
        await window.shows("first and so on")
        for _ in range(12):
            if "so on last" not in window.text:
                await window.send(["pagedown"])
                await window.pilot.pause(0.03)
        await window.shows("last")
        await window.send("incomprehensible\r")
        assert window.session.game.won


async def test_my_words_lists_counts_and_searches():
    async with playing("--study") as window:
        word = window.session.game.answer
        await window.send(f"{word}\r", ["ctrl+s"])
        await window.shows(
            "882 words: 881 new, 0 learning, 1 known", f"{word.upper()} known, due in"
        )
        await window.send(["pagedown"] * 6)
        await window.shows(without=["ABASE", "ABHOR"])
        await window.send("zeal")
        await window.shows("ZEALOT new")
        await window.send("qq")
        await window.shows("No word matches.")


async def test_a_list_with_no_meanings_says_how_to_add_them(tmp_path):
    path = tmp_path / "liste.txt"
    path.write_text("tisch\nwolke\ngabel")
    async with playing(path) as window:
        await window.send(["ctrl+y"], "a\r", ["ctrl+t", "ctrl+n", "ctrl+s"])
        await window.shows("Nothing to study", "word - meaning")
        await window.send(["ctrl+o"])
        await window.change("Study list", -1)
        await window.send("\r")
        await window.shows("GRE words", "Which word means")


async def test_the_tab_opens_on_a_day_that_is_done():
    history().remember("new_words", 0)
    async with playing() as window:
        await window.send(["ctrl+y"])
        await window.shows("More words")


async def test_my_words_does_not_give_away_the_word_being_asked():
    async with playing("--study") as window:
        await window.send(["ctrl+s"], window.session.meaning)
        await window.shows("No word matches.")


async def test_a_list_that_only_study_can_use_is_never_chosen_for_play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("long.txt").write_text("perspicacious - seeing clearly")
    async with playing("long.txt", "--study") as window:
        await window.send(["ctrl+n", "ctrl+p", "ctrl+o", "down", "left"])
        await window.shows("long.txt has gone, or has no word to")
        await window.send([*["down"] * 4, "right", "left"])
    assert history().options() == {"study_list": str(tmp_path / "long.txt")}
