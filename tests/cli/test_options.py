import pytest

from tests.examples import begin, history
from wordle_tui.cli.lines.options import options_command
from wordle_tui.play.option_menu import OPTIONS, OptionMenu
from wordle_tui.play.settings import value_text


@pytest.fixture
def options(capsys):
    player, _ = begin()

    def options(typed):
        """What is said, and the options that were set."""
        changed = []
        options_command(player, changed.append).run(typed)
        return capsys.readouterr().out, changed

    options.player = player
    return options


def test_alone_it_lists_the_options(options):
    said, changed = options("")
    assert "Difficulty: easy." in said
    assert "List: common words." in said
    assert not changed


@pytest.mark.parametrize("name", OPTIONS)
def test_every_option_of_the_screen_can_be_set(options, name):
    last = OptionMenu(options.player.options, []).choices(name)[-1]
    label, value = OPTIONS[name][0], value_text(name, last)
    assert options(f"{label.upper()}  {value}") == (f"{label}: {value}.\n", [name])


def test_an_option_is_remembered_and_a_list_may_be_any_file(options, tmp_path):
    (path := tmp_path / "My  words.txt").write_text("lemon")
    options(f"list {path}")
    assert history().options() == {"word_list": str(path.resolve())}


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("length", "Length: 5. It can be 4 to 8 or any."),
        ("difficulty brutal", "It can be easy, normal, hard or ultra."),
        ("list nowhere", "nowhere: no such file"),
        ("colour\x1b red", "Unknown option colour."),
    ],
)
def test_anything_else_is_answered_and_changes_nothing(options, typed, reply):
    said, changed = options(typed)
    assert reply in said
    assert (changed, history().options()) == ([], {})
