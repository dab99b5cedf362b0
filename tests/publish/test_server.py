import gzip
import http.client
import re
import subprocess
import sys

import pytest

from engine.base.errors import UserError
from engine.base.paths import ROOT
from engine.publish import server
from engine.publish.files import write_files
from tests.browser.harness_host import Host

PAGE = b"<p>Hello</p>" * 100


@pytest.fixture
def site(tmp_path):
    files = {"site/index.html": PAGE, "site/game/index.html": PAGE, "site/game/a.apk": b"zip"}
    write_files(files | {"private.txt": b"private"}, tmp_path)
    return tmp_path / "site"


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


def get(address, path, headers=()):
    connection = http.client.HTTPConnection(address)
    connection.request("GET", path, headers=dict(headers))
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_text_is_compressed_for_those_who_accept_it(host):
    response, body = get(host.address, "/game/?utm_source=x", {"Accept-Encoding": "gzip, br"})
    assert response.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(body) == PAGE
    assert get(host.address, "/game/")[1] == PAGE


def test_an_archive_is_not_compressed_twice(host):
    assert get(host.address, "/game/a.apk", {"Accept-Encoding": "gzip"})[1] == b"zip"


def test_a_file_is_sent_again_only_when_it_has_changed(host, site):
    known = {"If-None-Match": get(host.address, "/")[0].headers["ETag"]}
    assert get(host.address, "/", known)[0].status == 304
    (site / "index.html").write_bytes(b"rebuilt")
    assert get(host.address, "/", known)[1] == b"rebuilt"


def test_a_folder_gains_its_slash_and_keeps_its_query(host):
    assert get(host.address, "/game?inspect")[0].headers["Location"] == "/game/?inspect"


@pytest.mark.parametrize("path", ["/missing", "/../private.txt", "/%2e%2e/private.txt", "/%00"])
def test_only_the_sites_files_are_served(host, path):
    assert get(host.address, path)[0].status == 404


def test_the_command_listens_on_loopback_and_prints_the_address(site):
    command = [sys.executable, "main.py", "serve", "--dir", site, "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "http://" in line)
            assert get(re.search(r"127\.0\.0\.1:\d+", line)[0], "/")[1] == PAGE
        finally:
            process.terminate()


def test_a_phone_is_given_an_address_that_it_can_reach(monkeypatch):
    monkeypatch.setattr(server, "_network_address", lambda: "192.168.1.20")
    assert "http://192.168.1.20:8000/ on a phone" in server.invitation("0.0.0.0", 8000)


def test_a_missing_site_is_named(tmp_path):
    with pytest.raises(UserError, match="no site in"):
        server.serve(tmp_path, "127.0.0.1", 0)


def test_a_busy_port_is_named(site, host):
    with pytest.raises(UserError, match=f"port {host.server_port}"):
        server.serve(site, "127.0.0.1", host.server_port)
