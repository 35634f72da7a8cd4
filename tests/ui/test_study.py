"""The study screen, and My words."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from tests.examples import TODAY, history, on, review
from tests.ui.driving import playing
from wordle_tui import load_words
from wordle_tui.store.database import data_file

RED = "ff8787"
LATER = on(TODAY + timedelta(60))


@pytest.fixture
def deck(tmp_path):
    def deck(*rows):
        """A file that has been previewed."""
        path = tmp_path / "deck.tsv"
        path.write_text("\n".join(rows), "utf-8")
        history().remember(f"study columns:{path.resolve()}", "")
        return path, "--study"

    return deck


def has_red(window):
    return any(cell.fg == RED for line in window.screen.buffer.values() for cell in line.values())


async def test_a_day_s_study(deck):
    flags = deck("terse\tsaid tersely, in few words", "perspicacious\tseeing clearly")
    async with playing(*flags) as window:
        await window.shows("A new word", "0 of 2", "0 due · 2 new")
        for _ in range(2):
            card = window.session.card
            await window.shows(without=[card.answer])
            await window.send(f"{card.answer}\r")
            await window.shows(f"{card.answer} {card.question}", "Easy. It is due again in")
            await window.send("xy\r")
        await window.shows("Done for today", "0 learned 2 already known", "Due next: 2 words in")
        await window.click("drills the hardest")
        await window.shows("2 to drill", "Got today")


@pytest.mark.parametrize("key", ["enter", "ctrl+n"])
async def test_a_new_word_is_taught_and_comes_back(key):
    async with playing("gre-extended", "--study") as window:
        card = window.session.card
        await window.shows("___", "Type it if you know it", without=[card.answer])
        await window.send([key])
        await window.shows(card.example, f"Like {card.synonyms[0]}", "Type it once")
        assert not has_red(window)
        assert "miss" not in window.text
        await window.send("qq\r")
        await window.shows("Type the word as it is shown")
        await window.send(["ctrl+u"], f"{card.answer}\r")
        for _ in range(3):
            await window.send(f"{window.session.card.answer}\r\r")
        await window.shows(card.question, "Taught today")


async def test_a_missed_word_gets_the_lesson_and_the_player_may_overrule(deck):
    flags = deck("pan\tbread")
    async with playing(*flags) as window:
        await window.send("pan\r")
    async with playing(*flags, clock=LATER) as window:
        await window.send("pantalones\r")
        await window.shows("P A N T A L O N E S", without=["Right"])
        await window.send("pan\r")
        await window.shows("A miss, after a wrong guess.", "enter goes on.", "I was right")
        assert has_red(window)
        await window.send(["ctrl+r"])
        await window.shows("Good. It is due again")


async def test_a_slip_is_called_one(deck):
    async with playing(*deck("el niño\tboy")) as window:
        await window.send("el nino\r\r")
        await window.shows("Type a word first")
        await window.send("n")
        await window.shows("Nearly: a letter or an accent is off.")
        await window.send("iño\r")
        await window.shows("The article is part of the answer. Hard.")


async def test_a_backlog_says_why_new_words_wait_and_they_can_be_asked_for():
    history().merge(review(word, day=TODAY) for word in list(load_words("gre-words"))[:101])
    async with playing("--study", clock=LATER) as window:
        await window.shows("101 due · 0 new", "New words wait")
        await window.send(["ctrl+g"])
        await window.shows("101 due · 20 new", without=["New words wait"])


async def test_a_synonym_fits_too_and_costs_nothing(deck):
    async with playing(*deck("iniciar\tto begin", "empezar\tto begin")) as window:
        answer = window.session.card.answer
        await window.send("iniciar\r" if answer == "empezar" else "empezar\r")
        await window.shows("That fits too, but this is another word.")
        assert not has_red(window)
        await window.send(f"{answer}\r")
        await window.shows("Easy.")


async def test_punctuation_and_digits_are_shown_and_typing_them_is_no_command(deck):
    async with playing(*deck("¿a las 3?\tat three?")) as window:
        await window.shows("¿", "3 ?")
        await window.send("¿a las 3?")
        await window.shows("¿ A L A S 3 ?")
        await window.send("\r")
        await window.shows("Easy.")


async def test_editing_a_hint_and_letters_by_click(deck):
    async with playing(*deck("größe\tsize")) as window:
        await window.send(["ctrl+t"], "rxe", ["left", "backspace"])
        await window.shows("R E G")
        for letter in "Öß":
            await window.click(letter, nth=-1)
        await window.send(["home"], "g")
        await window.shows("G R Ö ß E G")


@pytest.mark.parametrize("size", [(40, 15), (34, 10), (80, 24)])
async def test_a_long_card_can_be_read_whole_and_answered(deck, size):
    answer = "no hay mal que por bien no ven"
    async with playing(*deck(f"{answer}\tfirst {'and so on ' * 50}last"), size=size) as window:
        await window.shows("first and so on", "show me")
        for _ in range(30):
            if "last" not in window.text:
                await window.send(["pagedown"])
                await window.pilot.pause(0.02)
        await window.shows("last")
        await window.send(answer)
        await window.shows(lambda: "NOHAYMALQUEPORBIENNOVEN" in window.text.replace(" ", ""))


@pytest.mark.parametrize("size", [(80, 24), (40, 15)])
async def test_the_side_is_asked_once_and_suggested_after_a_move(tmp_path, size):
    path = tmp_path / "deck.tsv"
    path.write_text("perro\tdog\ngato\tcat\nqueso\tcheese")
    async with playing(path, "--study", size=size) as window:
        await window.shows("Which side do you want to type?", "dog perro perro dog")
        await window.send(["right", "enter"])
        await window.shows("A new word", "perro", without=["Which side"])
        await window.send("dog\r")
    async with playing(path, "--study", size=size) as window:
        await window.shows("A new word", "gato", without=["Which side"])
        await window.send(["ctrl+l"])
        await window.shows("Is this how to read")
    async with playing(path.rename(tmp_path / "moved.tsv"), "--study", size=size) as window:
        await window.shows("Which side", "You have studied 1 of them before.")
        await window.send("\r")
        await window.shows("A new word", "gato", without=["Which side"])


async def test_progress_is_carried_over_if_the_player_says_so(deck):
    async with playing(*deck("uno\tone", "dos\ttwo")) as window:
        await window.send("uno\r\rdos\r")
    async with playing(*deck("uno\teins", "dos\tzwei")) as window:
        await window.shows("Carry your progress over?", "uno: one, and now uno: eins")
        await window.send("\r")
        await window.shows("Done for today", "2 known")


async def test_a_clock_that_has_gone_back_is_asked_about():
    history().merge([review("abate", day=TODAY + timedelta(365))])
    async with playing("--study") as window:
        await window.shows("Which date is right?", "14 March 2027", "1 due")
        await window.send(["down", "enter"])
        await window.shows("0 due", without=["Which date"])


async def test_the_language_of_a_bare_list_is_asked(deck):
    async with playing(*deck("pain", "chat", "coin")) as window:
        await window.shows("Which language is this?")
        await window.choose("French")
        await window.send("\r")
        await window.shows("bread")


@pytest.mark.parametrize("size", [(80, 24), (40, 15)])
async def test_a_meaning_is_chosen_by_its_key_or_not_known(size):
    async with playing("--study", "--ask", "meaning", size=size) as window:
        await window.shows("What does it mean?", window.session.card.answer, "I don't know")
        await window.send(next(choice.key for choice in window.session.choices if choice.is_right))
        await window.shows("✓", "Good. It is due again")
        await window.send("\r\r")
        await window.shows("A new word", "enter goes on.")
        assert not has_red(window)


async def test_a_course_offers_to_find_the_level_once():
    async with playing("spanish", "--study") as window:
        await window.shows("Where do you want to start?")
        await window.send(["down", "enter"])
        await window.shows("finding your level", "0 of at most 30")
        while window.session.choices:
            await window.send("\r")
        await window.shows("New words start at the beginning.")
    async with playing("spanish", "--study") as window:
        await window.shows("A new word", without=["Where do you"])


async def test_a_date_is_forecast_before_it_is_set():
    async with playing("--study") as window:
        await window.send(["ctrl+b"], "2026-03-25")
        await window.shows("That is too many")
        await window.send(["ctrl+u"], "2026-07-01\r")
        await window.shows("exam in 109 days", "takes 9 new words", without=["too many"])


async def test_my_words_makes_a_word_new_only_when_that_is_confirmed(deck):
    async with playing(*deck("terse\tbrief")) as window:
        await window.send("terse\r", ["ctrl+s", "ctrl+n", "enter"], "t\u202ee")
        await window.shows("terse known")
        assert window.app.screen.query_one("Field").value == "te"
        await window.send(["ctrl+n", "down", "enter"])
        await window.shows("terse new")


async def test_the_end_of_the_day_offers_more_new_words():
    history().remember("new_words", 0)
    async with playing() as window:
        await window.send("3")
        await window.shows("Done for today", "more new words", without=["drill"])
        await window.send("m")
        await window.shows("A new word", "10 new")


async def test_the_tab_says_how_many_words_are_due():
    history().merge([review("abate"), review("terse")])
    async with playing("--daily", clock=LATER) as window:
        await window.shows("3 Study (2)")
        await window.send("3")
        await window.send(f"{window.session.card.answer}\r", "1")
        await window.shows("3 Study (1)")


async def test_my_words_searches_and_hides_the_word_being_asked():
    async with playing("--study") as window:
        card = window.session.card
        await window.send(["ctrl+s"], card.question)
        await window.shows("No word matches.")
        await window.send(["escape"], f"{card.answer}\r", ["ctrl+s"])
        await window.shows("881 new, 0 learning, 1 known", f"{card.answer} known, due in")
        await window.send(["pagedown"] * 6)
        await window.shows(without=["abase", "abhor"])
        await window.send("zeal")
        await window.shows("zealot new")
        await window.send("\t")
        await window.shows("Recall over the last 30 days", "met every word by", "█", "Sat Sun")


async def test_a_word_is_set_aside_and_brought_back(deck):
    async with playing(*deck("terse\tbrief")) as window:
        await window.send(["ctrl+k"])
        await window.shows("Done for today", "The last word is set aside")
        await window.send(["ctrl+s"])
        await window.shows("terse set aside", "bring back")
        await window.send(["ctrl+k", "escape"])
        await window.shows("A new word", "brief")


async def test_a_list_with_no_meanings_says_how_to_add_them(tmp_path):
    path = tmp_path / "liste.txt"
    path.write_text("qwert\nasdfg\nyxcvb")
    async with playing(path) as window:
        await window.send("3a\r", ["ctrl+t", "ctrl+n", "ctrl+s"])
        await window.shows("Nothing to study", "word - meaning")
        await window.send(["ctrl+o"])
        await window.change("Deck")
        await window.send("\r")
        await window.shows("A new word")


async def test_a_locked_history_makes_no_word_new(monkeypatch):
    monkeypatch.setattr("wordle_tui.ui.app.RETRY_SECONDS", 0.05)
    async with playing("--seed", 1) as window:
        await window.send("crane\r")
        with closing(sqlite3.connect(data_file(), isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            await window.send("3")
            await window.shows("Nothing to study", "is locked", without=["A new word"])
        await window.shows("A new word", without=["not saving"])
