"""Fills the templates in `web/`, escaping whatever is not marked as markup."""

import html
import json
from pathlib import Path
from string import Template

from ..base.errors import UserError

WEB = Path(__file__).with_name("web")


class Markup(str):
    """Text that is already HTML or JavaScript."""


def fill(template: str, **values: str) -> Markup:
    """The template with each `$name` replaced. A name without a value is an error."""
    safe = {
        key: text if isinstance(text, Markup) else html.escape(text) for key, text in values.items()
    }
    text = (WEB / template).read_text(encoding="utf-8")
    return Markup(Template(text).substitute(safe).strip())


def source(name: str) -> Markup:
    """A file of `web/` as it is."""
    return Markup((WEB / name).read_text(encoding="utf-8"))


def scripts(*names: str) -> Markup:
    """A script element for each of these files of `web/`."""
    return Markup("\n".join(f"<script>\n{source(name)}</script>" for name in names))


def script_value(value: object) -> Markup:
    """A JavaScript literal that cannot end the script element it is in."""
    return Markup(json.dumps(value).replace("<", r"\u003c"))


def section(page: str, name: str) -> Markup:
    """What lies between `<!-- name -->` and `<!-- /name -->`."""
    return Markup(_split_at_section(page, name)[1].strip())


def replace_section(page: str, name: str, markup: Markup) -> str:
    """Replace a section, and the comments that mark it."""
    before, _, after = _split_at_section(page, name)
    return before + markup + after


def replace_once(page: str, old: str, new: str) -> str:
    """Like `str.replace`, but an error unless `old` occurs exactly once."""
    return new.join(_split_once(page, old))


def _split_at_section(page: str, name: str) -> list[str]:
    before, rest = _split_once(page, f"<!-- {name} -->")
    return [before, *_split_once(rest, f"<!-- /{name} -->")]


def _split_once(page: str, separator: str) -> list[str]:
    parts = page.split(separator)
    if len(parts) != 2:
        raise UserError(f"default.tmpl must hold {separator} once, not {len(parts) - 1} times")
    return parts
