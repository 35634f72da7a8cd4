"""A terminal's screen as an image, in a window's frame."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from pyte import Screen
from pyte.screens import Char

WIDTH, HEIGHT, FONT_SIZE = 12, 23, 20
MARGIN, FRAME = 6, "#3a3a3a"
# Fonts leave seams between block characters, so these are drawn as shares of their cell.
BLOCKS = {
    "▀": (0, 0, 1, 0.5),
    "▄": (0, 0.5, 1, 1),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
    "▘": (0, 0, 0.5, 0.5),
    "▝": (0.5, 0, 1, 0.5),
    "▖": (0, 0.5, 0.5, 1),
    "▗": (0.5, 0.5, 1, 1),
    "█": (0, 0, 1, 1),
    "▔": (0, 0, 1, 0.125),
    "▇": (0, 0.125, 1, 1),
}


def picture(screen: Screen) -> Image.Image:
    size = (screen.columns * WIDTH + 2 * MARGIN, screen.lines * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, FRAME)
    for y in range(screen.lines):
        for x in range(screen.columns):
            image.paste(_cell(screen.buffer[y][x]), (MARGIN + x * WIDTH, MARGIN + y * HEIGHT))
    return image


@cache
def _cell(char: Char) -> Image.Image:
    ink, paper = _colour(char.fg, "white"), _colour(char.bg, "black")
    cell = Image.new("RGB", (WIDTH, HEIGHT), paper)
    if char.data in BLOCKS:
        left, top, right, bottom = BLOCKS[char.data]
        box = (int(left * WIDTH), int(top * HEIGHT), int(right * WIDTH), int(bottom * HEIGHT))
        cell.paste(ink, box)
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' * char.bold}.ttf", FONT_SIZE)
        ImageDraw.Draw(cell).text((0, -1), char.data, ink, font)
    if char.underscore:
        cell.paste(ink, (0, HEIGHT - 2, WIDTH, HEIGHT - 1))
    return cell


def _colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"
