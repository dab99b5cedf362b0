"""Subset the fonts and bake the icons that each `assets/*/sources.toml` names.

    pip install ".[assets]" && python -m tools.make_assets [FOLDER ...]

It needs npm, which fetches the packages.
"""

import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

import pygame
from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from engine.base.paths import ASSETS, ROOT

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—•…‘’“”−"
LINE_HEIGHT = 1.4  # ems; room for Å above and g below
ICON_SIZE = 128  # pixels
BLEED = 6  # pixels that an icon's colours spread into the clear ones round it


def make_font(source: Path, characters: str, out: Path) -> None:
    """Write a TrueType font with only these characters, even digits and a centred line."""
    font = TTFont(source, recalcTimestamp=False)
    # One runtime has no text shaper, so all must do without one to look alike.
    subsetter = subset.Subsetter(subset.Options(layout_features=["tnum"], hinting=False))
    subsetter.populate(text=characters)
    subsetter.subset(font)
    _steady_digits(font)
    _centre_capitals(font)
    # FreeType hints a font by itself unless it claims instructions of its own. Without that, each
    # new size is three times as quick to load in WebAssembly, and glyphs keep their true shapes.
    font["maxp"].maxSizeOfInstructions = 1
    font.flavor = None
    font.save(out)


def _steady_digits(font: TTFont) -> None:
    """Give every digit one width, so that counters do not jitter."""
    names = font.getBestCmap()
    digits = [names[code] for code in b"0123456789" if code in names]
    # The only substitutions left in the subset are those from a digit to its tabular form.
    tabular: dict[str, str] = {}
    for lookup in font["GSUB"].table.LookupList.Lookup if "GSUB" in font else []:
        for table in lookup.SubTable:
            tabular |= getattr(table, "ExtSubTable", table).mapping
    shapes = {digit: tabular.get(digit, digit) for digit in digits}
    width = max((font["hmtx"][shape][0] for shape in shapes.values()), default=0)
    for digit, shape in shapes.items():
        advance, bearing = font["hmtx"][shape]
        shift = (width - advance) // 2
        outline, pen = DecomposingRecordingPen(font.getGlyphSet()), TTGlyphPen(None)
        font.getGlyphSet()[shape].draw(outline)
        outline.replay(TransformPen(pen, (1, 0, 0, 1, shift, 0)))
        font["glyf"][digit], font["hmtx"][digit] = pen.glyph(), (width, bearing + shift)


def _centre_capitals(font: TTFont) -> None:
    """Set the line so that its middle is the capitals' middle, which is what the eye centres."""
    em, metrics, header = font["head"].unitsPerEm, font["OS/2"], font["hhea"]
    ascent = round((LINE_HEIGHT * em + metrics.sCapHeight) / 2)
    descent = round(LINE_HEIGHT * em) - ascent
    header.ascent = metrics.sTypoAscender = metrics.usWinAscent = ascent
    header.descent = metrics.sTypoDescender = -descent
    metrics.usWinDescent, header.lineGap, metrics.sTypoLineGap = descent, 0, 0


def make_icon(icon_set: dict[str, Any], name: str, recolour: dict[str, str], out: Path) -> None:
    """Write an Iconify icon as a PNG. Those of one colour come out white, to be tinted."""
    icon = {"width": 16, "height": 16} | icon_set | icon_set["icons"][name]
    swaps = {"currentColor": "#ffffff"} | recolour
    body = re.sub("|".join(swaps), lambda found: swaps[found[0]], icon["body"])
    svg = f'<svg viewBox="0 0 {icon["width"]} {icon["height"]}">{body}</svg>'
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (ICON_SIZE, ICON_SIZE))
    _bleed_colours(picture)
    pygame.image.save(picture, out)


def _bleed_colours(picture: pygame.Surface) -> None:
    """Give clear pixels their neighbours' colour, since scaling mixes theirs into the edges."""
    is_clear = pygame.surfarray.array_alpha(picture) == 0
    blurred = pygame.transform.box_blur(picture.premul_alpha(), BLEED)
    coverage = pygame.surfarray.array_alpha(blurred)[..., None].clip(1)
    nearby = (pygame.surfarray.array3d(blurred) * 255.0 / coverage).clip(0, 255)
    pygame.surfarray.pixels3d(picture)[is_clear] = nearby[is_clear]


def icon_licence(package: Path) -> str:
    """Return an icon set's MIT licence. Its package has no text, so the terms come from ours."""
    info = json.loads((package / "info.json").read_text(encoding="utf-8"))
    if info["license"]["spdx"] != "MIT":
        raise SystemExit(f"{package.name} is not under the MIT licence")
    terms = (ROOT / "LICENSE").read_text(encoding="utf-8").split("\n\n", 2)[2]
    source, author = f"{info['name']}, {info['author']['url']}", info["author"]["name"]
    return f"{source}\n\nMIT License\n\nCopyright (c) {author}\n\n{terms}"


def fetch(package: str, scratch: Path) -> Path:
    """Install `name@version` from npm, and return its folder."""
    command = ["install", "--silent", "--ignore-scripts", "--prefix", str(scratch), package]
    subprocess.run([shutil.which("npm") or "npm", *command], check=True)
    return scratch / "node_modules" / package.rpartition("@")[0]


def make_folder(folder: Path, scratch: Path) -> None:
    """Make all that one folder's `sources.toml` lists, with the licences."""
    sources = tomllib.loads((folder / "sources.toml").read_text(encoding="utf-8"))
    for fonts in sources.get("fonts", []):
        package = fetch(fonts["package"], scratch)
        for name, file in fonts["files"].items():
            make_font(package / "files" / file, fonts.get("characters", LATIN), folder / name)
        shutil.copyfile(package / "LICENSE", folder / f"LICENSE-{package.name}.txt")
    for icons in sources.get("icons", []):
        package = fetch(icons["package"], scratch)
        icon_set = json.loads((package / "icons.json").read_text(encoding="utf-8"))
        for name, icon in icons["files"].items():
            make_icon(icon_set, icon, icons.get("recolour", {}), folder / name)
        (folder / f"LICENSE-{package.name}.txt").write_text(icon_licence(package), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for name in sys.argv[1:] or [path.parent.name for path in ASSETS.glob("*/sources.toml")]:
            make_folder(ASSETS / name, Path(temporary))
