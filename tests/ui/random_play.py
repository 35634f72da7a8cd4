"""Random keys, clicks and resizes, for a test and for a benchmark."""

from textual import events

KEYS = [
    *"aerñ語 ?ynsr1[",
    *"backspace delete home end tab pageup pagedown".split(),
    *"enter escape left right up down".split() * 3,
    *(f"ctrl+{letter}" for letter in "ndpstouyelkrx"),
]
SIZES = [(80, 24), (80, 24), (40, 15), (30, 10), (120, 40), (61, 18), (12, 5), (1, 1)]


async def act(window, chance):
    """Returns how many inputs it made. An exception in the app comes out of `playing`."""
    roll = chance.random()
    if roll < 0.05:
        await window.resize(*chance.choice(SIZES))
        return 1
    if roll < 0.25:
        x, y = (chance.randrange(extent) for extent in window.app.size)
        for event in (events.MouseMove, events.MouseDown, events.MouseUp):
            await window.point(event, x, y)
        return 1
    keys = chance.choices(KEYS, k=chance.randint(1, 4))
    if roll < 0.4:
        session = getattr(window.app.screen_stack[0], "session", None)
        keys = [
            "ctrl+u",
            *chance.choice([session.game.answer if session else "slate", "crane"]),
            "\r",
        ]
    await window.send(keys)
    return len(keys)
