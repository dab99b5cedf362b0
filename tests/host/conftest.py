import pygame
import pytest

from engine.app import loop


@pytest.fixture(autouse=True)
def _close_windows():
    yield
    pygame.display.quit()
    pygame.mixer.quit()


@pytest.fixture
def sessions(monkeypatch):
    """The session of each run that the test plays."""
    sessions, run = [], loop.run
    monkeypatch.setattr(
        loop, "run", lambda session, host: sessions.append(session) or run(session, host)
    )
    return sessions
