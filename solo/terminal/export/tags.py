"""Building HTML so that any plain string is escaped, and only elements are markup."""

from collections.abc import Iterable
from html import escape


class Markup(str):
    """HTML that is already safe."""


Content = str | Iterable["Content"]


def joined(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else Markup(escape(content))
    return Markup("".join(map(joined, content)))


def tag(selector: str, *content: Content, **attributes: object) -> Markup:
    """`tag("p.note", text, aria_label=...)`: an element, its classes, content and attributes."""
    name, *classes = selector.split(".")
    named = ({"class": " ".join(classes)} if classes else {}) | attributes
    written = "".join(f' {k.replace("_", "-")}="{escape(str(v))}"' for k, v in named.items())
    return Markup(f"<{name}{written}>{joined(content)}</{name}>")
