import os

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.pop("CI", None)  # with it, a failed build prints whole logs, which a user does not see


def pytest_addoption(parser):
    parser.addoption("--regenerate", action="store_true", help="rewrite the reference screenshots")
