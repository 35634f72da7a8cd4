"""A review as styled text, as large as its room allows."""

from collections.abc import Sequence
from math import ceil, log
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size

from wordle_tui.core.boards import Games, longest
from wordle_tui.core.game import Game
from wordle_tui.core.marks import Mark
from wordle_tui.core.text import listed, percent
from wordle_tui.ui import text
from wordle_tui.ui.widgets.tiles import TileSize, ink_of

if TYPE_CHECKING:
    from wordle_tui.coach.review import Comparison, Review

TALL = TileSize(5, 3, gap=1)
FLAT = (TileSize(3, 1, gap=1), TileSize(3, 1))
FIGURES = "  left skill luck"
OWN_GAME = "Coach's own game"
"""It starts afresh, so its row need not be the guess that it advises for the player's."""
MARGINS = 3
"""The columns for the mark on the chosen row, and for a scroll bar."""
OTHER_LINES = 14
"""What the frame, the headings and the detail need of the terminal's height, at the least."""
BARS = "▁▂▃▄▅▆▇"


class ReviewText:
    def __init__(self, review: "Review", games: Games, symbols: bool, room: Size) -> None:
        """`room` is the width inside the frame, and the terminal's height."""
        game = longest(games)
        self._review, self._games, self._game = review, games, game
        self._symbols, self._width = symbols, room.width
        lines = room.height - OTHER_LINES
        is_tall = lines >= TALL.height * review.rows + 6 and not symbols
        bare = TileSize(max(map(cell_len, game.answer)), 1)
        sizes = [TALL, *FLAT, bare] if is_tall else [*FLAT, bare]
        free = room.width - MARGINS - len(FIGURES)
        # Both games are worth smaller tiles, but not ones so small as to lose their symbols.
        beside = [s for s in sizes if 2 * self._span(s) + 2 <= free and (s != bare or not symbols)]
        self._is_beside = bool(
            beside and review.coach_game and free >= len("You, in 10  ") + len(OWN_GAME)
        )
        alone = (size for size in sizes if self._span(size) <= free)
        self._tile = beside[0] if self._is_beside else next(alone, bare)
        self._column = max(self._span(self._tile), len("You, in 10"))
        spare = free - self._column * (2 if self._is_beside else 1)
        if games[1:]:  # the coach's guesses are only words, and so are the player's if they must be
            every_board = len(games) * (self._span(bare) + 1) - 1
            self._tile, self._has_tiles = bare, every_board <= free and not symbols
            self._column = max(every_board if self._has_tiles else game.length, len("You, in 10"))
            spare = free - self._column - len(OWN_GAME)
            self._is_beside = bool(review.coach_game) and spare >= 0
        self._gap = " " * min(12, max(0, spare - 2) // 3)
        self._is_airy = lines >= 2 * review.rows - 1
        self._is_roomy = lines >= 2 * review.rows + 2

    def headings(self) -> Content:
        game, coach = self._game, self._review.coach_guesses
        yours = f"You, in {len(game.guesses)}" if game.won else "You"
        line = f" {yours:{self._column}}{self._gap}{FIGURES}"
        if coach and self._is_beside:
            line += f"{self._gap}  {OWN_GAME}"
        air = "\n" if self._is_roomy else ""
        return text.muted(air + line + ("" if self._tile == TALL else air))

    def row(self, turn: int, is_chosen: bool) -> Content:
        mark = Content.styled("▌" if is_chosen else " ", "$primary")
        figures = Content.styled(self._figures(turn), "bold $primary" if is_chosen else "bold")
        blank = Content(" " * len(FIGURES))
        coach = self._review.coach_game if self._is_beside else None
        if self._games[1:]:
            yours = [
                self._boards(turn) if self._has_tiles else self._word(self._game.guesses, turn)
            ]
            coachs = [self._word(self._review.coach_guesses if coach else (), turn)]
        else:
            yours, coachs = (
                self._tiles(self._game, turn),
                self._tiles(coach[0] if coach else None, turn),
            )
        lines = [
            Content.assemble(
                mark if y == len(yours) // 2 else " ",
                own.pad_right(self._column - own.cell_length),
                self._gap,
                figures if y == len(yours) // 2 else blank,
                f"{self._gap}  ",
                other,
            )
            for y, (own, other) in enumerate(zip(yours, coachs, strict=True))
        ]
        if self._is_airy and self._tile != TALL and turn < self._review.rows - 1:
            lines.append(Content(" "))
        return Content("\n").join(lines)

    def detail(self, turn: int) -> Content:
        step, spelling, coach = (
            self._review.steps[turn],
            self._game.spelling,
            self._review.coach_guesses,
        )
        heading = text.strong(f"Guess {turn + 1}. ")
        parts = [heading + f"{step.situation} {step.verdict(spelling)}"]
        if step.judged:
            parts.append(self._table(step.judged))
        if self._is_roomy and step.remaining:
            parts.append(text.muted("It left ") + spelling.capitals(", ".join(step.remaining)))
        if not coach:
            answer = listed([spelling.capitals(game.answer) for game in self._games], "or")
            parts.append(text.muted(f"The coach does not know the word {answer}."))
        elif not self._is_beside:
            parts.append(text.muted(f"{OWN_GAME}: ") + spelling.capitals(", ".join(coach)))
        return Content("\n\n" if self._is_roomy else "\n").join(parts)

    def _boards(self, turn: int) -> Content:
        width = self._span(self._tile)
        rows = (self._tiles(game, turn)[0] for game in self._games)
        return Content(" ").join(row.pad_right(width - row.cell_length) for row in rows)

    def _word(self, guesses: Sequence[str], turn: int) -> Content:
        return Content(self._game.spelling.capitals("".join(guesses[turn : turn + 1])))

    def _span(self, size: TileSize) -> int:
        return size.span(self._game.length, 1).width

    def _figures(self, turn: int) -> str:
        left = skill = luck = ""
        if turn < len(self._review.steps):
            step = self._review.steps[turn]
            left = "" if step.won else f"{len(step.after.likely):,}"
            if step.judged:
                skill, luck = str(step.judged.skill), str(step.judged.luck)
            elif step.forced:
                return "forced".rjust(len(FIGURES))
        return f"{left:>6}{skill:>6}{luck:>5}"

    def _tiles(self, game: Game | None, turn: int) -> list[Content]:
        """The lines of one guess, which are empty if the game has no such guess."""
        size = self._tile
        if not game or turn >= len(game.guesses):
            return [Content()] * size.height
        guess, reply = game.scored[turn]
        reply += (Mark.INCORRECT,) * (game.length - len(reply))
        capitals = game.spelling.capitals(guess).ljust(game.length)
        faces = text.tiles(capitals, reply, self._symbols, size.gap, size.width)
        if size.height == 1:
            return [faces]
        top, bottom = (
            Content(" ").join(Content.styled(edge * size.width, f"${ink_of(m)}") for m in reply)
            for edge in "▄▀"
        )
        return [top, faces, bottom]

    def _table(self, comparison: "Comparison") -> Content:
        length = self._game.length
        pad = " " if self._width > length + 50 else ""
        headings = f"{'':{length}}{pad * 2} to go{pad * 2} wins now{pad * 2} groups"
        room = self._width - len(headings) - 3
        sizes = [list(map(len, guess.groups)) for guess in comparison.guesses]
        has_room = room >= len("splits them into")
        lines = [text.muted(f"{headings}   splits them into" if has_room else headings)]
        for guess, split in zip(comparison.guesses, _splits(sizes, max(1, room)), strict=True):
            figures = (
                f"{pad * 2}{guess.guesses:6.2f}{pad * 2}{percent(guess.win_chance):>9}"
                f"{pad * 2}{len(guess.groups):7,}"
            )
            word = text.strong(self._game.spelling.capitals(guess.word).ljust(length))
            colour = "$success" if guess == comparison.chosen else "$muted"
            lines.append(word + figures + Content.styled(f"   {split}" if has_room else "", colour))
        return Content("\n").join(lines)


def _splits(sizes: Sequence[Sequence[int]], room: int) -> list[str]:
    """Each guess's groups, to one scale: a block for each word or, of too many, a bar chart."""
    most_groups = max(map(len, sizes))
    if scale := min(2, max(0, room - most_groups) // sum(sizes[0])):
        return [" ".join("▆" * size * scale for size in groups) for groups in sizes]
    largest, step = max(groups[0] for groups in sizes), ceil(most_groups / room)
    # On a plain scale, one huge group would flatten all the others.
    return [
        "".join(BARS[int(len(BARS) * log(size, largest + 1))] for size in groups[::step])
        for groups in sizes
    ]
