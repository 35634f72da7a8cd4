"""Reading a Unix terminal that may send stray bytes, or vanish."""

import codecs
import os
import select
import signal

# Textual has no public way to change how input is decoded, so the loop around its parser is ours.
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

from wordle_tui.streams import terminal_encoding

TICK = 0.1
"""Seconds between looks at whether to stop, and whether a lone Esc has waited long enough."""


class ForgivingDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        parser = XTermParser()
        decoder = codecs.getincrementaldecoder(terminal_encoding())(errors="ignore")
        while not self.exit_event.is_set():
            ready, _, _ = select.select([self.fileno], [], [], TICK)
            text = decoder.decode(self._read()) if ready else ""
            for event in parser.feed(text) if text else parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        try:
            if data := os.read(self.fileno, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        # The terminal is gone. Every guess is already saved, there is nothing to restore,
        # and an orderly exit would wait for ever to write to it.
        os._exit(128 + signal.SIGHUP)
