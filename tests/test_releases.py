"""What a program could read from a release, it can still read today."""

import json
import re

import pytest

from tests.transcript import SAMPLES, outputs, scenes

SCENES = {
    f"{transcript.stem} {heading.removeprefix('# ')}": scene
    for transcript in sorted(SAMPLES.glob("release-*.txt"))
    for heading, scene in scenes(transcript).items()
}
CORRECTABLE = {
    r"^wordle-tui \d+\.\d+\.\d+$": "wordle-tui VERSION",
    r"([Ss]kill) \d+, luck \d+\.": r"\1 N, luck N.",
    r"Coach's choice: \w+\.$": "Coach's choice: WORD.",
    r"would have needed \d+ guess(es)?\.$": "would have needed N guesses.",
    r"^Try [A-Z]+( to narrow it down)?\.$": "Try WORD.",
    r"^(Likely|Unlikely): \w+(, \w+)*(, and [\d,]+ more \(/words\))?\.$": r"\1: WORDS.",
    r"^[A-Z]+ +\d+\.\d +[<>]?\d+%$": "WORD LEAVES WINS",
    r"(in \d+ days|tomorrow)\.$": "WHEN.",
    r"^(\w+): (n|v|adj|adv)\. .+": r"\1: BUNDLED MEANING",
}
"""What a better coach, schedule or dictionary may correct, and the form that it must keep."""


def lost(then, now):
    """The first line of `then` that `now` does not have in its turn, or None."""
    rest = iter(now)
    return next((old for old in then if not any(_same(old, new) for new in rest)), None)


def _same(old, new):
    if old.startswith('{"') and new.startswith('{"'):
        return _holds(json.loads(old), json.loads(new))
    return _form(old) == _form(new)


def _form(line):
    for pattern, form in CORRECTABLE.items():
        line = re.sub(pattern, form, line)
    return line


def _holds(old, new, key=None):
    """Whether the new JSON has every key and value of the old."""
    if type(old) is not type(new):
        return False
    if isinstance(old, dict):
        return all(key in new and _holds(old[key], new[key], key) for key in old)
    if key == "candidates":
        return sorted(old) == sorted(new)
    if key == "suggestions":
        return len(old) == len(new) and all(map(_holds, old, new))
    return key in ("word", "expected_left", "win_chance") or old == new


@pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
def test_nothing_that_a_release_printed_is_lost(scene):
    today = outputs([command for command, _ in scene])
    for (command, then), now in zip(scene, today, strict=True):
        line = lost(then, now)
        assert line is None, "\n".join([f"{line!r} is missing from", command, *now])


@pytest.mark.parametrize(
    ("then", "now", "is_kept"),
    [
        (["a", "b"], ["new", "a", "new", "b"], True),
        (["a", "b"], ["b", "a"], False),
        (["a", "a"], ["a"], False),
        (["Skill 97, luck 50."], ["Skill 9, luck 5."], True),
        (["Skill 97, luck 50."], ["Skill 97%, luck 50%."], False),
        (["THUMP   2.0   0%"], ["MAJOR  14.2  13%"], True),
        (["THUMP   2.0   0%"], ["THUMP   3.1   2.0   0%"], False),
        (['{"a": {"b": 1}}'], ['{"c": 2, "a": {"d": 3, "b": 1}}'], True),
        (['{"a": {"b": 1}}'], ['{"a": {"c": 1}}'], False),
        (['{"a": 1}'], ['{"a": 2}'], False),
        (['{"suggestions": [{"word": "a"}]}'], ['{"suggestions": [{"word": "b"}]}'], True),
        (['{"suggestions": [{"word": "a"}]}'], ['{"suggestions": [{"word": null}]}'], False),
    ],
)
def test_output_may_gain_and_be_corrected_but_not_lose(then, now, is_kept):
    assert (lost(then, now) is None) == is_kept
