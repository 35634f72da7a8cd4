import pytest

from tests.ui.driving import playing


def board_text(player):
    board = player.app.game_screen.board
    return [board.render_line(y).text for y in range(board.size.height)]


async def test_tiles_flip_in_turn():
    async with playing(answer="major") as player:
        await player.send("arise\r")
        player.app.game_screen.board.flipped = 0.5
        assert board_text(player)[1].split() == "▐ A ▌ ▐ R ▌ ━━━ │ S │ │ E │".split()


async def test_a_row_shakes_to_both_sides():
    async with playing(answer="major") as player:
        margins = set()
        for step in range(13):
            player.app.game_screen.board.shaken = step / 12
            margins.add(board_text(player)[0].index("┏"))
        assert margins == {0, 1, 2}


@pytest.mark.parametrize(("keys", "motion"), [("arise\r", "flipped"), ("\r", "shaken")])
@pytest.mark.parametrize("animation", [True, False])
async def test_animations_run_to_their_end_only_when_they_are_on(keys, motion, animation):
    async with playing(answer="major", animation=animation) as player:
        board, frames = player.app.game_screen.board, []
        board.watch(board, motion, lambda value: frames.append(value), init=False)
        await player.send(keys)
        await player.pilot.wait_for_animation()
        assert (len(frames) > 1) == animation
        assert getattr(board, motion) == 1
