import pytest

from wordle_tui.store import database, keeper


@pytest.fixture(autouse=True)
def _no_waiting_for_locks(monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE", 0.01)
    for module in (keeper, database):
        monkeypatch.setattr(module, "IMPATIENCE", 0.001)
