"""The Datasette plugin. It has no entry point, and acts only on the instances that it is attached to."""

import sys
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import datasette as framework
from datasette.plugins import pm
from datasette.utils import tilde_encode
from jinja2 import Environment
from markupsafe import Markup

from shuhra.identifiers import is_record_id, page_of
from shuhra.interfaces.site import (
    citations,
    corrections,
    languages,
    links,
    read_page,
    searching,
    stock,
    table_filters,
    table_views,
    typesetting,
    wording,
)
from shuhra.interfaces.site.failures import error_page
from shuhra.interfaces.site.pages import DATABASE, Site
from shuhra.interfaces.site.selection import Selection

F = TypeVar("F", bound=Callable[..., Any])


def _hook(function: F) -> F:
    vars(framework)["hookimpl"](function)
    return function


_sites: WeakKeyDictionary[Any, Site] = WeakKeyDictionary()


def attach(datasette: Any, site: Site) -> None:
    """Give a Datasette instance the site's pages."""
    _sites[datasette] = site
    if not pm.is_registered(sys.modules[__name__]):
        pm.register(sys.modules[__name__], name="shuhra")


@_hook
def register_routes(datasette: Any) -> list[tuple[str, Any]]:
    if (site := _sites.get(datasette)) is None:
        return []

    async def read(datasette: Any, request: Any) -> Any:
        return await read_page.respond(site.unobserved, datasette, request)

    return [*site.routes(), (f"^{read_page.PATH}$", read), *table_views.routes(datasette)]


@_hook
def skip_csrf(datasette: Any, scope: Any) -> bool:
    """Reading a text changes nothing, and nobody is logged in."""
    return datasette in _sites and bool(scope["path"].endswith(read_page.PATH))


@_hook
def asgi_wrapper(datasette: Any) -> Any:
    if datasette not in _sites:
        return lambda app: app
    return partial(languages.with_language, base_path=datasette.setting("base_url"))


@_hook
def filters_from_request(request: Any, table: str, datasette: Any) -> Any:
    if datasette not in _sites:
        return None
    context = copy_context()
    database = datasette.get_database(DATABASE)
    return database.execute_fn(lambda db: context.run(table_filters.conditions, db, table, request))


@_hook
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Any:
    return error_page(datasette, request, exception) if datasette in _sites else None


@_hook
def prepare_jinja2_environment(env: Environment, datasette: Any) -> None:
    if datasette not in _sites:
        return
    env.add_extension("jinja2.ext.i18n")
    env.policies["ext.i18n.trimmed"] = True
    vars(env)["install_gettext_callables"](languages.gettext, languages.ngettext, newstyle=True)
    addresses = links.Addresses(datasette.setting("base_url"))
    env.filters.update(
        mixed=typesetting.mixed,
        prose=typesetting.prose,
        number="{:,}".format,
        page=addresses.page,
        row_key=tilde_encode,
        counted=wording.counted,
    )
    env.tests.update(arabic=typesetting.all_arabic, lacking_its_printing=searching.lacks_printing)
    env.globals.update(
        site=_sites[datasette],
        addresses=addresses,
        url=addresses.url,
        language=languages.language,
        languages=languages.LANGUAGES,
        translated=languages.gettext,
        citations=citations,
        corrections=corrections,
        stock=stock,
        table_value=table_value,
        everything=Selection(),
        links=links,
        page_of=page_of,
        table_filters=table_filters,
        wording=wording,
    )


@_hook
def render_cell(value: object, column: str, datasette: Any) -> Markup | None:
    if datasette not in _sites:
        return None
    page = links.Addresses(datasette.setting("base_url")).page
    if isinstance(value, dict):
        # A foreign key. Its label may be missing, since a row with no record has a name in one script.
        id, label = str(value["value"]), str(value["label"] or value["value"])
        if is_record_id(id):
            key = Markup(" <em>{}</em>").format(id) if label != id else ""
            return Markup('<a href="{}">{}</a>{}').format(page(id), typesetting.mixed(label), key)
        return typesetting.mixed(label) + (Markup(" <em>{}</em>").format(id) if label != id else "")
    if isinstance(value, str) and is_record_id(value):
        return Markup('<a href="{}">{}</a>').format(page(value), value)
    if isinstance(value, str) and (words := table_value(column, value)) != value:
        return typesetting.cell(words)
    return typesetting.cell(value) if isinstance(value, str) else None


def table_value(column: str, value: object) -> str:
    """A cell's text. On an Arabic page, a stock reason or a value from a closed list is translated."""
    if languages.language() == "en":
        return str(value)
    if column == "reason":
        return words if typesetting.all_arabic(words := stock.reason(str(value))) else str(value)
    return wording.term(wording.COLUMN_VALUES.get(column, {}), str(value))
