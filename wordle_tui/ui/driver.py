"""Reading a Unix terminal that may send stray bytes or unknown keys, or vanish."""

import codecs
import os
import re
import select
import signal

# Textual has no public way to change how input is decoded, so the loop around its parser is ours.
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.drivers.linux_driver import LinuxDriver

from wordle_tui.streams import terminal_encoding

TICK = 0.1
"""Seconds between looks at whether to stop, and whether a lone Esc has waited long enough."""
SEQUENCE = re.compile(r"\x1b(?:\[\[?[0-?]*[ -/]*[@-~]|O\d*[A-Za-z]|[\]P][^\a\x1b]*(?:\a|\x1b\\))")
UNFINISHED = re.compile(r"\x1b(?:\[\[?[0-?]*[ -/]*|O\d*)\Z")
# Some terminals send Alt+arrow as Esc and the arrow. With more keys after it, Esc then Up or Down
# is a quick walk through the menu.
ALT_ARROW = re.compile(r"\x1b\x1b[\[O](?:[CD]|[AB](?=\x1b\x1b|\Z))")


class ForgivingDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        parser, held = XTermParser(), ""
        decoder = codecs.getincrementaldecoder(terminal_encoding())(errors="ignore")
        while not self.exit_event.is_set():
            ready, _, _ = select.select([self.fileno], [], [], TICK)
            data = self._read() if ready else b""
            if data is None:
                signal.raise_signal(signal.SIGHUP)  # the terminal has gone, and may not say so
                return
            text, held = known_input(held + decoder.decode(data)) if ready else ("", "")
            for event in parser.feed(text) if text else parser.tick():
                self.process_message(event)

    def _read(self) -> bytes | None:
        try:
            return os.read(self.fileno, 4096) or None
        except BlockingIOError:
            return b""
        except OSError:
            return None


def known_input(text: str) -> tuple[str, str]:
    """The text less the sequences that Textual would type as letters, and any unfinished one."""
    cut = found.start() if (found := UNFINISHED.search(text)) else len(text)
    whole = ALT_ARROW.sub("", text[:cut])
    return SEQUENCE.sub(lambda found: found[0] * _is_known(found[0]), whole), text[cut:]


def _is_known(sequence: str) -> bool:
    if sequence in (BRACKETED_PASTE_START, BRACKETED_PASTE_END):
        return True
    return len(list(XTermParser().feed(sequence))) == 1
