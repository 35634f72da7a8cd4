"""A finished game, guess by guess, beside what the coach would have done."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from statistics import mean
from typing import NamedTuple

from wordle_tui.coach.lexicon import Fitting, Lexicon, inoffensive, lexicon_for
from wordle_tui.coach.pool import GuessStats, Pool
from wordle_tui.coach.strategy import Strategy
from wordle_tui.coach.work import Progress, stage
from wordle_tui.core.boards import Games, longest, with_guesses
from wordle_tui.core.game import Game
from wordle_tui.core.marks import Reply
from wordle_tui.core.position import Position
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import counted, percent
from wordle_tui.words.language import Language
from wordle_tui.words.word_list import WordList

OWN_GAME = (
    "It played its own game from the start, so its later guesses answer other marks than yours."
)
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


class BoardStep(NamedTuple):
    """What a guess did on one board."""

    number: int
    reply: Reply
    before: Fitting
    """Like `after`, it has unlikely words only if the answer is not on the list."""
    after: Fitting
    won: bool


class Step(NamedTuple):
    """The review of one guess."""

    guess: str
    boards: list[BoardStep]
    """Those that were open."""
    comparison: Comparison | None
    """None where the coach knew no word that fitted."""

    @property
    def before(self) -> Fitting:
        return _together(board.before for board in self.boards)

    @property
    def after(self) -> Fitting:
        """On the boards that are still open, unless none is."""
        return _together(board.after for board in self.boards if self.won or not board.won)

    @property
    def won(self) -> bool:
        return all(board.won for board in self.boards)

    @property
    def forced(self) -> bool:
        return any(board.won and board.before.likely == board.after.likely for board in self.boards)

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
    coach_game: Games | None
    """It goes on past the last attempt. None if the coach does not know an answer."""

    @property
    def coach_guesses(self) -> tuple[str, ...]:
        return longest(self.coach_game).guesses if self.coach_game else ()

    @property
    def rows(self) -> int:
        """The guesses of the longer game."""
        return max(len(self.steps), len(self.coach_guesses))

    def verdict(self, spelling: Spelling) -> str:
        """The whole game in a sentence or two: its scores, and the guess that cost most."""
        if self.skill is None:
            return "There is no guess to judge."
        scores = f"Skill {self.skill}, luck {self.luck}."
        costs = {
            (each.played.guesses - each.chosen.guesses, -number): each
            for number, step in enumerate(self.steps, 1)
            if (each := step.judged) and not _is_as_good(each.played, each.chosen)
        }
        if not costs:
            return f"{scores} Every guess was as good as the coach's."
        worst = costs[max(costs)]
        yours, coachs = (spelling.capitals(guess.word) for guess in worst.guesses)
        if self.steps[-1].won and worst is self.steps[-1].judged:
            return f"{scores} {yours} won, where the coach would have tried {coachs} first."
        return f"{scores} The coach would have tried {coachs} instead of {yours}."


def review(words: WordList, games: Games, progress: Progress, *, elsewhere: bool = False) -> Review:
    """For a game played `elsewhere`, the coach weighs the words as the solver does."""
    reviewer, game = _Reviewer(words, games, progress, elsewhere), longest(games)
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


class _Board:
    """The words that one board's answer is taken to be among."""

    def __init__(self, lexicon: Lexicon, language: Language, game: Game, elsewhere: bool) -> None:
        self.game, self._lexicon, self._language = game, lexicon, language
        is_answer = lexicon.legal.spelled(game.answer, game.spelling)
        self.knows_answer = is_answer.any()
        self._is_listed = lexicon.listed.spelled(game.answer, game.spelling).any()
        self.known = self.possible = (
            lexicon.listed
            if self._is_listed and not elsewhere
            else lexicon.legal.where(inoffensive(lexicon.legal) | is_answer)
        )
        """The words that the coach chooses among, and those that a guess is scored against."""
        if not self.knows_answer:
            answer = Pool.of([game.answer], game.length, game.spelling)
            rarest = answer._replace(weights=answer.weights * self.known.weights.min(initial=1))
            self.possible = Pool.joined(self.known, rarest)

    def at(self, turn: int) -> Position:
        return self.game.after(turn).position

    def step(self, number: int, turn: int) -> BoardStep:
        before, after = self.at(turn), self.at(turn + 1)
        return BoardStep(
            number, after.scored[-1][1], self._left(before), self._left(after), after.won
        )

    def _left(self, position: Position) -> Fitting:
        likely, less_likely, rare = self._lexicon.fitting(position)
        answer = self.possible.where(
            self.possible.spelled(self.game.answer, self.game.spelling)
        ).words.tolist()
        if position.won or not likely:
            return Fitting(answer, [], [])
        if self._is_listed:
            return Fitting(likely, [], [])
        rare = list(map(self._language.veiled, rare))
        return Fitting(likely, less_likely, rare if self.knows_answer else rare + answer)


class _Reviewer:
    def __init__(self, words: WordList, games: Games, progress: Progress, elsewhere: bool) -> None:
        lexicon = lexicon_for(words, games[0].position, progress)
        self._games, self._probes = games, lexicon.probes
        self._boards = [_Board(lexicon, words.language, game, elsewhere) for game in games]
        self._choices: dict[tuple[str, ...], str] = {}
        """The coach's guess after each run of guesses that has been searched."""

    def step(self, turn: int, progress: Progress) -> Step:
        boards = {n: b for n, b in enumerate(self._boards, 1) if turn < len(b.game.guesses)}
        steps = [board.step(number, turn) for number, board in boards.items()]
        comparison = self._comparison(list(boards.values()), steps, turn, progress)
        return Step(longest(self._games).guesses[turn], steps, comparison)

    def own_game(self, progress: Progress) -> Games | None:
        """The same answers by the same rules. No position of the player's is searched again."""
        if not all(board.knows_answer for board in self._boards):
            return None
        guesses: tuple[str, ...] = ()
        while not longest(games := with_guesses(self._games, guesses)).position.won:
            positions = {b: game.position for b, game in zip(self._boards, games, strict=True)}
            unsolved = {board: at for board, at in positions.items() if not at.won}
            known = [board.known.fitting(at) for board, at in unsolved.items()]
            strategy = partial(
                Strategy, known, self._probes, next(iter(unsolved.values())), progress
            )
            guess = self._choices.get(guesses) or strategy().best()[0]
            compared = games[0].spelling.compared
            guesses += (
                next((g.answer for g in games if compared(g.answer) == compared(guess)), guess),
            )
        return games

    def _comparison(
        self, boards: list[_Board], steps: list[BoardStep], turn: int, progress: Progress
    ) -> Comparison | None:
        position, guesses = boards[0].at(turn), longest(self._games).guesses
        known = [pool for board in boards if (pool := board.known.fitting(board.at(turn))).size]
        if not known:
            return None
        guess, possible = (
            guesses[turn],
            [board.possible.fitting(board.at(turn)) for board in boards],
        )
        strategy = Strategy(known, self._probes, position, progress, played=guess)
        choice = self._choices[guesses[:turn]] = strategy.best()[0]
        stats = {
            word: [GuessStats(word, pool, position) for pool in possible]
            for word in (guess, choice)
        }
        figures = {word: _figures(word, strategy, each, steps) for word, each in stats.items()}
        played, chosen = (sum(each.gain for each in stats[word]) for word in (guess, choice))
        luck = mean(
            s.luck(board.game.answer) for s, board in zip(stats[guess], boards, strict=True)
        )
        scores = round(TOP_SCORE * min(1, played / chosen)), round(TOP_SCORE * luck)
        return Comparison(figures[guess], figures[choice], *scores)


def _figures(
    word: str, strategy: Strategy, stats: list[GuessStats], steps: list[BoardStep]
) -> GuessFigures:
    pairs = zip(stats, steps, strict=True)
    groups = [group for each, step in pairs for group in each.groups(step.before.likely)]
    wins = min(1.0, sum(each.win_chance for each in stats))
    return GuessFigures(word, *strategy.forecast(word), wins, sorted(groups, key=len, reverse=True))


def _together(boards: Iterable[Fitting]) -> Fitting:
    """Before the first guess, every board has the same words."""
    return Fitting(*(list(dict.fromkeys(chain(*grade))) for grade in zip(*boards, strict=True)))


def _is_as_good(played: GuessFigures, chosen: GuessFigures) -> bool:
    slower, riskier = played.guesses - chosen.guesses, played.loss_chance - chosen.loss_chance
    return slower < AS_GOOD and riskier < AS_SAFE


def _compared(played: GuessFigures, chosen: GuessFigures, spelling: Spelling) -> str:
    yours, coachs = spelling.capitals(played.word), spelling.capitals(chosen.word)
    slower, riskier = played.guesses - chosen.guesses, played.loss_chance - chosen.loss_chance
    if spelling.compared(played.word) == spelling.compared(chosen.word):
        return f"{yours} was the coach's choice too."
    if _is_as_good(played, chosen):
        return f"{yours} was as good as the coach's {coachs}."
    if chosen.win_chance - played.win_chance > slower / 2 > 0:
        theirs, own = percent(chosen.win_chance), percent(played.win_chance)
        return f"{coachs} was likelier to be right at once: {theirs}, against {own} for {yours}."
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
