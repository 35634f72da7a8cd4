"""A position in words. Letters are capitals and stand apart, so a screen reader spells them."""

from wordle_tui.core.knowledge import Knowledge
from wordle_tui.core.marks import Mark, Reply
from wordle_tui.core.position import Position
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import GAP, ordinal


def marks(guess: str, reply: Reply, spelling: Spelling) -> str:
    """`A wrong place, R correct, ...`"""
    marked = zip(spelling.capitals(guess), reply, strict=True)
    return ", ".join(f"{letter} {mark.spoken}" for letter, mark in marked if letter.isalpha()) + "."


def row(position: Position, number: int) -> str:
    guess, reply = position.scored[number - 1]
    return f"Guess {number}, {guess}: {marks(guess, reply, position.spelling)}"


def by_mark(guess: str, reply: Reply, spelling: Spelling, with_incorrect: bool) -> str:
    """`Correct: C. Wrong place: R, A.` A letter whose copies differ in mark has its place."""
    letters = spelling.capitals(guess)
    marked = list(zip(letters, reply, strict=True))
    groups: dict[Mark, list[str]] = {mark: [] for mark in reversed(Mark)}
    for place, (letter, mark) in enumerate(marked, 1):
        is_clear = marked.count((letter, mark)) == letters.count(letter)
        groups[mark].append(letter if is_clear else f"{letter} {ordinal(place)}")
    if len(groups[Mark.INCORRECT]) == len(letters):
        return "All incorrect."
    if not with_incorrect:
        del groups[Mark.INCORRECT]
    said = (f"{mark.spoken.capitalize()}: {', '.join(g)}." for mark, g in groups.items() if g)
    return " ".join(said)


def in_place(position: Position) -> str:
    """`So far: blank, A, blank, blank, R.`"""
    letters = position.spelling.capitals(position.reveal or Knowledge.of(position).in_place)
    return f"So far: {', '.join('blank' if letter == GAP else letter for letter in letters)}."


def so_far(position: Position) -> list[str]:
    """Sentences: the letters in place, and any others that the reveal has not placed."""
    known, capitals = Knowledge.of(position), position.spelling.capitals
    sentences = [in_place(position)]
    if position.reveal is None and known.somewhere:
        loose = (f"{capitals(each.letter)}, {each.not_there}" for each in known.somewhere)
        sentences.append(f"In the wrong place: {'; '.join(loose)}.")
    return sentences


def board(position: Position) -> str:
    rows = [row(position, number) for number in range(1, len(position.scored) + 1)]
    return "\n".join([*(rows or ["No guess yet."]), *so_far(position)])


def letters(position: Position, alphabet: frozenset[str]) -> str:
    """What the keyboard would show."""
    best = position.best_marks
    groups = {mark.spoken: [c for c in best if best[c] is mark] for mark in reversed(Mark)}
    compared = position.spelling.compared
    given = set(compared(position.reveal or "")) - best.keys()
    groups["given"] = list(given)
    groups["not tried"] = list(set(compared("".join(alphabet))) - best.keys() - given)
    return "\n".join(
        f"{name.capitalize()}: {position.spelling.capitals(', '.join(found))}."
        for name, group in groups.items()
        if (found := sorted(set(group) - {GAP}))
    )
