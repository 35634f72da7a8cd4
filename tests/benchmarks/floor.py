"""The least that a Textual app can be: one widget that echoes keys."""

from textual.app import App
from textual.widgets import Static


class Floor(App):
    def compose(self):
        yield Static("help")

    def on_key(self, event):
        self.query_one(Static).update(event.key.upper())


if __name__ == "__main__":
    Floor().run()
