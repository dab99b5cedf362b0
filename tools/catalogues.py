"""Bring the gettext catalogues up to date with the source, and compile them.

    python -m tools.catalogues [DOMAIN ...]

A domain is a game's name, `common` for the engine or `site` for the web pages. Each has a template
and its languages in `assets/DOMAIN/locale`. New texts arrive there untranslated.
"""

import io
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from engine.base.paths import ASSETS, ROOT

# Babel would stamp the time of day into every file that it writes.
CREATED = datetime(2027, 1, 1, tzinfo=UTC)


def domains() -> list[str]:
    return sorted(folder.parent.name for folder in ASSETS.glob("*/locale"))


def sources(domain: str) -> list[Path]:
    engine, site = set(ROOT.glob("engine/**/*.py")), set(ROOT.glob("engine/publish/**/*.py"))
    special = {"common": engine - site, "site": site}
    return sorted(special.get(domain) or ROOT.glob(f"{domain}/**/*.py"))


def template(domain: str) -> Catalog:
    """Every text that the domain's source marks for translation."""
    catalogue = Catalog(project=domain, creation_date=CREATED, revision_date=CREATED, fuzzy=False)
    for path in sources(domain):
        found = extract_from_file("python", path, comment_tags=["Translators:"])
        for _, text, comments, context in found:
            place = path.relative_to(ROOT).as_posix(), 0
            catalogue.add(text, locations=[place], auto_comments=comments, context=context)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem)


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def update(domain: str) -> None:
    folder, marked = ASSETS / domain / "locale", template(domain)
    folder.mkdir(parents=True, exist_ok=True)
    _write(marked, folder / f"{domain}.pot")
    for path in sorted(folder.glob("*.po")):
        catalogue = read(path)
        catalogue.update(marked, no_fuzzy_matching=True)
        catalogue.project, catalogue.revision_date, catalogue.fuzzy = domain, CREATED, False
        _write(catalogue, path)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        for message in catalogue:
            if message.id and not message.string:
                print(f"{path.relative_to(ROOT)}: no translation of {message.id!r}")


def _write(catalogue: Catalog, path: Path) -> None:
    catalogue.header_comment = ""
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for name in sys.argv[1:] or domains():
        update(name)
