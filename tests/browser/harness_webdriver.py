"""Firefox and WebKitGTK through WebDriver, each able to reach only the given host."""

import contextlib
import os
import socket
import subprocess
from collections.abc import Iterator
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tests.browser.harness import PATIENCE_MS, program
from tests.browser.harness_host import Host, dead_end


@contextlib.contextmanager
def firefox(host: Host) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.proxy.allow_hijacking_localhost", True)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    with dead_end() as proxy:
        options.set_capability("proxy", _only(host, proxy))
        with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
            yield driver


@contextlib.contextmanager
def webkit(host: Host) -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with dead_end() as proxy, _virtual_screen() as display, _limited_waits():
        options.set_capability("proxy", _only(host, proxy))
        environment = os.environ | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _only(host: Host, proxy: str) -> dict[str, object]:
    return {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": [host.address]}


@contextlib.contextmanager
def _limited_waits() -> Iterator[None]:
    """WebKit's driver never answers if its browser dies at launch, and Selenium sets no limit."""
    before = socket.getdefaulttimeout()
    socket.setdefaulttimeout(PATIENCE_MS / 1000)
    try:
        yield
    finally:
        socket.setdefaulttimeout(before)


@contextlib.contextmanager
def _virtual_screen() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
