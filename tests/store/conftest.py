import pytest

from wordle_tui.store import database, keeper


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE", 0.01)
    for module in (keeper, database):
        monkeypatch.setattr(module, "IMPATIENCE", 0.001)
