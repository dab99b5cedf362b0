import pytest

from engine.base.errors import UserError
from engine.publish import output
from engine.publish.files import digest, write_files
from engine.publish.output import LEDGER, install

FIRST = {"index.html": b"first", "old/game.apk": b"old", "runtime/python.js": b"same"}
SECOND = {"index.html": b"second", "new/game.apk": b"new", "runtime/python.js": b"same"}


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_build_replaces_the_old_one(tmp_path):
    install(FIRST, tmp_path / "site")
    install(SECOND, tmp_path / "site")
    assert contents(tmp_path / "site") == SECOND
    assert not (tmp_path / "site" / "old").exists()


def test_other_files_survive_even_in_a_folder_that_a_build_made(tmp_path):
    theirs = {"CNAME": b"example.org", "old/notes.txt": b"mine"}
    install(FIRST, tmp_path)
    write_files(theirs, tmp_path)
    install(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | theirs


@pytest.mark.parametrize("obstacle", ["index.html", "index.html/inside", "runtime"])
def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path, obstacle):
    write_files({obstacle: b"mine"}, tmp_path)
    with pytest.raises(UserError, match=f"{obstacle.partition('/')[0]} is in the way"):
        install(FIRST, tmp_path)
    assert contents(tmp_path) == {obstacle: b"mine"}


def test_a_built_file_that_was_edited_is_not_overwritten(tmp_path):
    install(FIRST, tmp_path)
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(UserError, match=r"index\.html is in the way"):
        install(SECOND, tmp_path)
    assert contents(tmp_path) == FIRST | {"index.html": b"edited"}


def test_a_built_file_that_was_edited_is_not_removed(tmp_path):
    install(FIRST, tmp_path)
    (tmp_path / "old" / "game.apk").write_bytes(b"edited")
    install(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | {"old/game.apk": b"edited"}


def test_nothing_is_written_through_a_link_that_leads_out(tmp_path, link):
    for name in ("site", "elsewhere"):
        (tmp_path / name).mkdir()
    link(tmp_path / "site" / "runtime", tmp_path / "elsewhere")
    with pytest.raises(UserError, match="in the way"):
        install(FIRST, tmp_path / "site")
    assert contents(tmp_path / "elsewhere") == {}


def test_the_ledger_cannot_name_a_file_outside_the_site(tmp_path):
    ledger = f"{digest(b'mine')} ../diary\n".encode()
    write_files({"diary": b"mine", f"site/{LEDGER}": ledger}, tmp_path)
    install(FIRST, tmp_path / "site")
    assert (tmp_path / "diary").read_bytes() == b"mine"


def test_a_full_disk_leaves_the_previous_site_whole(tmp_path, monkeypatch):
    def write_one_file_then_fail(files, folder):
        write_files({"index.html": files["index.html"]}, folder)
        raise OSError("No space left on device")

    install(FIRST, tmp_path)
    monkeypatch.setattr(output, "write_files", write_one_file_then_fail)
    with pytest.raises(OSError, match="No space"):
        install(SECOND, tmp_path)
    assert contents(tmp_path) == FIRST


def test_the_next_build_finishes_an_interrupted_one(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    install(FIRST, tmp_path)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(output, "_remove", interrupt)
        install(SECOND, tmp_path)
    install(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND
