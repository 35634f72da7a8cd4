"""Random keys, pastes, clicks and resizes, for a test and for a benchmark."""

from textual import events

KEYS = [
    *"abcerñ語ß ?ynsrktmdlg-1234[",
    *"backspace delete home end tab pageup pagedown".split(),
    *"enter escape left right up down".split() * 3,
    *(f"ctrl+{letter}" for letter in "ndpstouyelkrxwgfb"),
]
PASTES = [
    "crane:--gg-",
    "crane:-yy--\nsolar:-y-yg",
    "wordle --code b6ts6ngwp95m",
    "⬛🟨🟨⬛⬛ CRANE",
    "[/x] é",
    "",
]
USUAL_SIZES = [(80, 24), (80, 24), (40, 15), (120, 40), (61, 18)]


def any_size(chance):
    """Half are usual, and the rest go down to 1x1."""
    if chance.random() < 0.5:
        return chance.choice(USUAL_SIZES)
    return tuple(chance.randint(1, chance.choice((4, 12, most))) for most in (90, 30))


def answer_in(window):
    session = getattr(window.app.screen_stack[0], "session", None)
    return "slate" if session is None else getattr(session, "card", session.game).answer


async def act(window, chance):
    """Returns how many inputs it made. An exception in the app comes out of `playing`."""
    roll = chance.random()
    if roll < 0.08:
        await window.resize(*any_size(chance))
        return 1
    if roll < 0.1:
        await window.paste(chance.choice(PASTES))
        return 1
    if roll < 0.28:
        x, y = (chance.randrange(extent) for extent in window.app.size)
        for event in (events.MouseMove, events.MouseDown, events.MouseUp):
            await window.point(event, x, y)
        return 1
    keys = chance.choices(KEYS, k=chance.randint(1, 4))
    if roll < 0.42:
        keys = ["ctrl+u", *chance.choice([answer_in(window), "crane"]), "\r"]
    await window.send(keys)
    return len(keys)
