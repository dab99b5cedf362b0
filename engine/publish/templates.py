"""Fills the templates in `web/`, escaping whatever is not marked as markup."""

import html
import json
import re
from pathlib import Path
from string import Template

WEB = Path(__file__).with_name("web")


class Markup(str):
    """Text that is already HTML or JavaScript."""


def fill(template: str, **values: str) -> Markup:
    safe = {
        key: text if isinstance(text, Markup) else html.escape(text) for key, text in values.items()
    }
    text = (WEB / template).read_text(encoding="utf-8")
    return Markup(Template(text).substitute(safe).strip())


def script_value(value: object) -> Markup:
    """A JavaScript literal that cannot end the script element it is in."""
    return Markup(json.dumps(value).replace("<", r"\u003c"))


def replace_section(page: str, name: str, markup: Markup) -> str:
    """Replace what lies between `<!-- name -->` and `<!-- /name -->`."""
    before, after = re.split(f"<!-- {name} -->.*<!-- /{name} -->", page, flags=re.DOTALL)
    return before + markup + after
