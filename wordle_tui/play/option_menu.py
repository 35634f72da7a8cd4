"""The options as a player is offered them, on the screen and in line mode."""

from collections.abc import Sequence
from datetime import date, timedelta

from wordle_tui.core.rules import ANY_LENGTH, BOARDS, allowed_attempts
from wordle_tui.play.options import Options
from wordle_tui.play.settings import CHOICES, LISTS
from wordle_tui.study.reviews import Ask
from wordle_tui.words.lists import BUNDLED, list_name

# Each job's options, with a label and a line about each.
GROUPS = {
    "Play": {
        "difficulty": ("Difficulty", ""),
        "word_list": ("List", "To add your own, run: wordle FILE"),
        "length": ("Length", "Any sizes the board to each word."),
        "boards": ("Boards", "Each guess is played on all of them."),
        "attempts": ("Attempts", "The rows on a board. Usually five more than the boards."),
    },
    "Study": {
        "study_list": ("Deck", "To add your own, run: wordle FILE --study"),
        "ask": ("Ask for", "Type the word, or choose its meaning. It is kept for this deck."),
        "new_words": ("New words", "How many study brings in each day, unless a date is set."),
        "by": ("Ready by", "An exam's date, so that every word of this deck is met in time."),
    },
    "Solve": {
        "solver_difficulty": (
            "Other game",
            "Its difficulty. The list, length and boards are play's.",
        ),
    },
    "Typing": {
        "accents": ("Accents", "Whether É is E. Auto does as the list's language does."),
        "keyboard": ("Keyboard", "The keys on the screen. Auto is the language's own."),
    },
    "Look": {
        "theme": ("Theme", "Colour-blind is orange and blue."),
        "panel": ("Panel", "Off hides what the marks have said, if you count that as help."),
        "symbols": ("Symbols", "[A] correct, (A) wrong place, -A- incorrect."),
        "animation": ("Animation", "Tiles flip, shake and cheer."),
        "screen_reader": (
            "Line mode",
            "For a screen reader, from the next start until --no-screen-reader.",
        ),
    },
}
OPTIONS = {name: about for group in GROUPS.values() for name, about in group.items()}


class OptionMenu:
    def __init__(self, options: Options, lists_played: Sequence[str]) -> None:
        self.options = options
        chosen = (str(self.value(name)) for name in LISTS)
        self._lists = list(dict.fromkeys([*BUNDLED, *chosen, *lists_played]))

    @property
    def boards(self) -> list[int]:
        """The numbers of boards that the list has words enough for."""
        return [each for each in BOARDS if each <= self.options.puzzles.most_boards(each)]

    def value(self, name: str) -> object:
        options = self.options
        if name == "word_list":
            return options.puzzles.words.name
        if name in ("ask", "by"):
            return options.ask if name == "ask" else options.exam
        boards = options.puzzles.most_boards(options.settings.boards)
        if name in ("boards", "attempts"):
            return boards if name == "boards" else options.settings.attempts_for(boards)
        value = options.puzzles.length if name == "length" else getattr(options.settings, name)
        return list_name(str(value)) if name in LISTS else value

    def choices(self, name: str) -> Sequence[object]:
        if name in LISTS:
            return self._lists
        if name == "ask":
            return list(Ask)
        if name == "by":
            weeks = {date.today() + timedelta(weeks=n) for n in range(1, 53)}
            return [None, *sorted(weeks | set(filter(None, [self.options.exam])))]
        if name == "length":
            return [*self.options.puzzles.words.lengths, ANY_LENGTH]
        if name == "boards":
            return self.boards
        if name == "attempts":
            return allowed_attempts(self.options.puzzles.most_boards(self.options.settings.boards))
        return CHOICES[name]

    def about(self, name: str) -> str:
        return OPTIONS[name][1] or self.options.settings.difficulty.summary.capitalize()
