"""A finished game, guess by guess, beside what the coach would have done."""

from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from wordle_tui.coach.lexicon import Fitting, inoffensive, lexicon_for
from wordle_tui.coach.pool import GuessStats, Pool
from wordle_tui.coach.strategy import Strategy
from wordle_tui.coach.work import Progress, stage
from wordle_tui.core.game import Game
from wordle_tui.core.marks import Reply
from wordle_tui.core.position import Position
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import counted, percent
from wordle_tui.words.word_list import WordList

TOP_SCORE = 99
AS_GOOD = 0.05
"""A guess that needs fewer than so many guesses more than the coach's is as good."""
AS_SAFE = 0.02
"""The same for its chance of losing the game."""
NAMED = 3
"""So many words that a guess could not tell apart are named."""
FEW = 6
"""So many words that a guess left are named."""


class GuessFigures(NamedTuple):
    word: str
    guesses: float
    """Expected to finish, with this one."""
    loss_chance: float
    win_chance: float
    groups: list[list[str]]
    """The likely words, by the reply that it would get, the largest group first."""


class Comparison(NamedTuple):
    played: GuessFigures
    chosen: GuessFigures
    """The coach's guess in the same position."""
    skill: int
    luck: int

    @property
    def guesses(self) -> list[GuessFigures]:
        """The player's, and then the coach's if that is another."""
        return [self.played] if self.played == self.chosen else [self.played, self.chosen]


class Step(NamedTuple):
    """The review of one guess."""

    guess: str
    reply: Reply
    before: Fitting
    """Like `after`, it has unlikely words only if the answer is not on the list."""
    after: Fitting
    won: bool
    comparison: Comparison | None
    """None where the coach knew no word that fitted."""

    @property
    def forced(self) -> bool:
        return self.won and self.before.likely == self.after.likely

    @property
    def judged(self) -> Comparison | None:
        """The comparison, if the player had a choice to make."""
        return None if self.forced else self.comparison

    @property
    def remaining(self) -> list[str]:
        """The words that it left, as far down the grades as they are still few."""
        likely = sorted(self.after.likely)
        lists = (likely + self.after.unlikely, likely + self.after.less_likely, likely)
        return [] if self.won else next((words for words in lists if len(words) <= FEW), [])

    @property
    def situation(self) -> str:
        likely, others = len(self.before.likely), len(self.before.unlikely)
        left = counted(likely, "likely word" if others else "word")
        also = f", and {counted(others, 'other')}" if others else ""
        return f"{left} {'was' if likely == 1 else 'were'} left{also}."

    def verdict(self, spelling: Spelling) -> str:
        """One sentence on how the guess compares with the coach's."""
        if self.forced:
            return f"{spelling.capitals(self.guess)} was forced, and does not count overall."
        if not self.comparison:
            return "The coach knew no word that fitted."
        return _compared(self.comparison.played, self.comparison.chosen, spelling)


class Review(NamedTuple):
    steps: list[Step]
    skill: int | None
    """Like `luck`, the mean over the guesses that were not forced, if there are any."""
    luck: int | None
    coach_game: Game | None
    """It goes on past the last attempt. None if the coach does not know the answer."""

    @property
    def rows(self) -> int:
        """The guesses of the longer game."""
        return max(len(self.steps), len(self.coach_game.guesses) if self.coach_game else 0)


def review(words: WordList, game: Game, progress: Progress, *, elsewhere: bool = False) -> Review:
    """For a game played `elsewhere`, the coach weighs the words as the solver does."""
    reviewer = _Reviewer(words, game, progress, elsewhere)
    turns = len(game.guesses)
    steps = [
        reviewer.step(turn, stage(progress, turn / (turns + 1), (turn + 1) / (turns + 1)))
        for turn in range(turns)
    ]
    judged = [step.judged for step in steps if step.judged]
    scores = judged or [step.comparison for step in steps if step.comparison]
    return Review(
        steps,
        skill=round(mean(each.skill for each in scores)) if scores else None,
        luck=round(mean(each.luck for each in scores)) if scores else None,
        coach_game=reviewer.own_game(stage(progress, 1, 1)),
    )


class _Reviewer:
    def __init__(self, words: WordList, game: Game, progress: Progress, elsewhere: bool) -> None:
        self._game, self._language = game, words.language
        self._lexicon = lexicon = lexicon_for(words, game.position, progress)
        is_answer = lexicon.legal.spelled(game.answer, game.spelling)
        self._knows_answer = is_answer.any()
        self._is_listed = lexicon.listed.spelled(game.answer, game.spelling).any()
        self._known = self._possible = (
            lexicon.listed
            if self._is_listed and not elsewhere
            else lexicon.legal.where(inoffensive(lexicon.legal) | is_answer)
        )
        """The words that the coach chooses among, and those that a guess is scored against."""
        if not self._knows_answer:
            answer = Pool.of([game.answer], game.length, game.spelling)
            rarest = answer._replace(weights=answer.weights * self._known.weights.min(initial=1))
            self._possible = Pool.joined(self._known, rarest)
        self._choices: dict[Position, str] = {}

    def step(self, turn: int, progress: Progress) -> Step:
        before, after = (self._game.after(n).position for n in (turn, turn + 1))
        guess, reply = after.scored[-1]
        left = self._left(before)
        comparison = self._comparison(guess, before, left.likely, progress)
        return Step(guess, reply, left, self._left(after), after.won, comparison)

    def own_game(self, progress: Progress) -> Game | None:
        """The same answer by the same rules. No position of the player's is searched again."""
        if not self._knows_answer:
            return None
        game = self._game.after(0)
        while not (position := game.position).won:
            known, probes = self._known.fitting(position), self._lexicon.probes
            guess = (
                self._choices.get(position)
                or Strategy([known], probes, position, progress).best()[0]
            )
            game = replace(game, guesses=(*game.guesses, guess))
        return game

    def _left(self, position: Position) -> Fitting:
        likely, less_likely, rare = self._lexicon.fitting(position)
        answer = self._possible.where(
            self._possible.spelled(self._game.answer, self._game.spelling)
        ).words.tolist()
        if position.won or not likely:
            return Fitting(answer, [], [])
        if self._is_listed:
            return Fitting(likely, [], [])
        rare = list(map(self._language.veiled, rare))
        return Fitting(likely, less_likely, rare if self._knows_answer else rare + answer)

    def _comparison(
        self, guess: str, position: Position, likely: list[str], progress: Progress
    ) -> Comparison | None:
        known, possible = self._known.fitting(position), self._possible.fitting(position)
        if not known.size:
            return None
        strategy = Strategy([known], self._lexicon.probes, position, progress, played=guess)
        choice = self._choices[position] = strategy.best()[0]
        stats = {word: GuessStats(word, possible, position) for word in (guess, choice)}
        figures = {
            word: GuessFigures(word, *strategy.forecast(word), each.win_chance, each.groups(likely))
            for word, each in stats.items()
        }
        skill = min(1, stats[guess].gain / stats[choice].gain)
        luck = stats[guess].luck(self._game.answer)
        return Comparison(
            figures[guess], figures[choice], round(TOP_SCORE * skill), round(TOP_SCORE * luck)
        )


def _compared(played: GuessFigures, chosen: GuessFigures, spelling: Spelling) -> str:
    yours, coachs = spelling.capitals(played.word), spelling.capitals(chosen.word)
    slower, riskier = played.guesses - chosen.guesses, played.loss_chance - chosen.loss_chance
    if spelling.compared(played.word) == spelling.compared(chosen.word):
        return f"{yours} was the coach's choice too."
    if slower < AS_GOOD and riskier < AS_SAFE:
        return f"{yours} was as good as the coach's {coachs}."
    if chosen.win_chance - played.win_chance > slower / 2 > 0:
        theirs, own = percent(chosen.win_chance), percent(played.win_chance)
        return f"{coachs} was likelier to win at once: {theirs}, against {own} for {yours}."
    if riskier >= AS_SAFE:
        own, theirs = percent(played.loss_chance), percent(chosen.loss_chance)
        return f"{coachs} was less likely to lose the game: {theirs}, against {own} for {yours}."
    return _better_split(played, chosen, spelling)


def _better_split(played: GuessFigures, chosen: GuessFigures, spelling: Spelling) -> str:
    """The plainest of the reasons that the groups bear out."""
    yours, coachs = spelling.capitals(played.word), spelling.capitals(chosen.word)
    own, theirs = len(played.groups[0]), len(chosen.groups[0])
    if theirs < own <= NAMED:
        first, *others = map(spelling.capitals, played.groups[0])
        return f"{yours} could not tell {first} from {' or '.join(others)}; {coachs} splits them."
    if len(chosen.groups) > len(played.groups):
        groups = f"{len(chosen.groups):,} groups"
        return f"{coachs} splits them into {groups}, and {yours} into only {len(played.groups):,}."
    if theirs < own:
        return f"{yours} could leave {own:,} of them, and {coachs} at most {theirs:,}."
    saved = played.guesses - chosen.guesses
    return f"{coachs} leaves words that are easier to tell apart, saving {saved:.2f} of a guess."
