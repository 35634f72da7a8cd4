"""The list that every dialog uses."""

from textual.content import Content
from textual.widgets import OptionList


class Choices(OptionList):
    def __init__(self, *lines: Content) -> None:
        super().__init__(*lines, compact=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual's paging raises `KeyError` in a list that has no room, as in a tiny terminal."""
        return not action.startswith("page_") or bool(self.scrollable_content_region.area)
