import pytest

from wordle_tui.store import database, fallback


@pytest.fixture(autouse=True)
def _no_waiting_for_locks(monkeypatch):
    monkeypatch.setattr(fallback, "PATIENCE", 0.01)
    for module in (fallback, database):
        monkeypatch.setattr(module, "IMPATIENCE", 0.001)
