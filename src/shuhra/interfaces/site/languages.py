"""Choosing the reader's language, and translating into it.

The source's messages are English, and `locales/ar.po` has their Arabic. The language of the request in hand
is a context variable, so that macros, Datasette's own pages and error pages all see it.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from urllib.parse import urlencode

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from werkzeug.http import parse_accept_header

LOCALES = Path(__file__).parent / "locales"
#: Each language under its own name. The first is that of the source.
LANGUAGES = {"en": "English", "ar": "العربية"}

_COOKIE = "shuhra_lang"
_COOKIE_SECONDS = 365 * 24 * 60 * 60
_language = ContextVar("language", default="en")


def language() -> str:
    """The code of the language in which the present page is written."""
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Translate into this language within the block."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _translations(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    compiled = io.BytesIO()
    with (LOCALES / f"{code}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def gettext(message: str) -> str:
    """A message in the reader's language."""
    return _translations(language()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, number: int) -> str:
    """The form of a message that suits a number. Arabic has six."""
    return _translations(language()).ngettext(singular, plural, number)


def preferred(accept_language: str) -> str:
    """The language that a browser ranks highest among ours: "ar" for "fr, ar-MA;q=0.8, en;q=0.5"."""
    best_first = (tag for tag, quality in parse_accept_header(accept_language.lower()) if quality)
    return next((code for tag in best_first if (code := tag.partition("-")[0]) in LANGUAGES), "en")


def with_language(app: ASGIApp, base_path: str) -> ASGIApp:
    """`app`, in the language of `?lang=`, or else of the last such choice, or else of the browser."""

    async def translated(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        asked = request.query_params.get("lang")
        choices = (asked, request.cookies.get(_COOKIE), preferred(request.headers.get("accept-language", "")))
        code = next(choice for choice in choices if choice in LANGUAGES) or "en"
        if asked is not None and "sql" not in request.query_params:
            # A table's page would take it for a filter, whereas SQL may have a parameter of that name.
            others = [pair for pair in request.query_params.multi_items() if pair[0] != "lang"]
            scope = {**scope, "query_string": urlencode(others).encode()}

        async def labelled(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(raw=[(name.lower(), value) for name, value in message["headers"]])
                if headers.get("content-type", "").startswith("text/html"):
                    headers["content-language"] = code
                    headers.add_vary_header("Accept-Language")
                if asked == code:
                    cookie = f"{_COOKIE}={code}; Path={base_path}; Max-Age={_COOKIE_SECONDS}; SameSite=Lax"
                    headers.append("set-cookie", cookie)
                    headers["cache-control"] = "private, no-cache"
                message = {**message, "headers": headers.raw}
            await send(message)

        with speaking(code):
            await app(scope, receive, labelled)

    return translated
