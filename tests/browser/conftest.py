"""Everything in this folder is marked `browser`, and runs with `python -m pytest -m browser`."""

import contextlib
from pathlib import Path

import pytest

from tests.browser.harness import Phone, bundled_site, chromium
from tests.browser.harness_host import Host


def pytest_ignore_collect(config):
    """Plain pytest does not even import these tests, so it needs no browser libraries."""
    return config.option.markexpr == "not browser" or None


def pytest_itemcollected(item):
    item.add_marker("browser")


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    return bundled_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def new_phone(browser, host):
    """Makes phones with Phone's options. Errors left in a phone's `errors` fail the test."""
    with contextlib.ExitStack() as phones:
        yield lambda **options: phones.enter_context(Phone(browser, host, **options))


@pytest.fixture
def phone(new_phone):
    """A blank 390×844 phone at density 2."""
    return new_phone()
