"""What the app and its screens tell each other."""

from dataclasses import dataclass

from textual.message import Message

from wordle_tui.core.boards import Games
from wordle_tui.play.dealers import Dealer


@dataclass
class TabChosen(Message, bubble=False):
    """To a screen: the player has asked for it, perhaps with a game to play there."""

    dealer: Dealer | None = None


class LookChanged(Message, bubble=False):
    """To a screen: the symbols or the keyboard may have changed, behind the options."""


class OptionSet(Message):
    """An option has been set in the dialog, and is in force at once."""


class OptionsChanged(Message, bubble=False):
    """To a screen: the options have closed, and some of them were changed."""


class TimePassed(Message, bubble=False):
    """To a screen, every few seconds: the date may have changed, or a lock have cleared."""


class GameEnded(Message):
    """To the app, whose tabs show what is left to play."""


@dataclass
class GameWanted(Message):
    """To the app: play this dealer's game, on its own tab."""

    dealer: Dealer


@dataclass
class ReviewWanted(Message):
    """To the app, from any screen or dialog that shows a finished game."""

    games: Games
    word_list: str
    elsewhere: bool = False
    """Whether it was played elsewhere, and copied into the solver."""
