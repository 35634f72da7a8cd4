"""Where each word of the studied list stands."""

from collections import Counter

from wordle_tui.core.record import Record
from wordle_tui.core.study import Grade, Memory, State
from wordle_tui.core.text import counted, relative_day
from wordle_tui.play.player import Player
from wordle_tui.words.glossary import studied
from wordle_tui.words.lists import list_title
from wordle_tui.words.report import WordListError


class StudyProgress:
    def __init__(self, player: Player) -> None:
        """Raises `WordListError` if the list has nothing to study."""
        self._player = player
        self.words = player.options.chosen_list("study_list")
        self.meanings = studied(self.words)
        """The words that can be studied."""
        self.cards: dict[str, Memory] = {}
        """Those of them that have been, as of the last `refresh`."""
        if not self.meanings:
            raise WordListError(
                f"{list_title(self.words.name)}: no word has a meaning to study; "
                'write each line as "word - meaning", or name the columns with --columns'
            )

    @property
    def left_out(self) -> str:
        """A sentence on the words with no meaning, if there are any."""
        count = len(self.words.entries) - len(self.meanings)
        return f"Study leaves out {counted(count, 'word')} with no meaning." if count else ""

    @property
    def how_it_was_read(self) -> str:
        borrowed = sum(not self.words.entries[word] for word in self.meanings)
        glossary = f"Took {counted(borrowed, 'meaning')} from the English glossary." * bool(
            borrowed
        )
        return " ".join(
            filter(None, (self.words.how_it_was_read(study=True), glossary, self.left_out))
        )

    @property
    def tally(self) -> str:
        """The counts in a sentence."""
        counts = self.counts()
        states = ", ".join(f"{counts[state]:,} {state}" for state in State)
        return f"{counted(counts['words'], 'word')}: {states}. {counts['due']:,} due today."

    def refresh(self) -> None:
        """Take in the games played since, here or in another window."""
        cards = self._player.history.cards(_replay)
        self.cards = {word: card for word, card in cards.items() if word in self.meanings}

    def card_after(self, record: Record) -> Memory:
        """A finished game has a card even if the history could not be read just then."""
        return self.cards.get(record.game.answer) or _replay([record])

    def counts(self) -> dict[str, int]:
        today, cards = self._player.today, self.cards.values()
        states = Counter(card.state for card in cards)
        states[State.NEW] = len(self.meanings) - len(cards)
        due = sum(card.is_due(today) for card in cards)
        return {"words": len(self.meanings), **{s.value: states[s] for s in State}, "due": due}

    def summary(self) -> list[str]:
        """What was learned today and what is due next, a sentence to each."""
        today, cards = self._player.today, self.cards.values()
        played = [card for card in cards if card.last == today]
        new = sum(card.first == today for card in played)
        lines = [
            f"Today you learned {counted(new, 'new word')} and reviewed {len(played) - new:,}."
        ]
        if missed := sorted(card.word for card in played if card.grade is Grade.MISS):
            lines.append(f"Missed at first: {', '.join(missed)}.")
        if due := Counter(max(today, card.due) for card in cards):
            day = min(due)
            lines.append(f"Due next: {counted(due[day], 'word')} {relative_day(day, today)}.")
        return lines


def _replay(games: list[Record]) -> Memory:
    from wordle_tui.play.schedule import replay  # late: most starts find every card up to date

    return replay(games)
