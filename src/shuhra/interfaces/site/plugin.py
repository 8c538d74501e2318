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
    return [*_sites[datasette].routes(), *table_views.routes(datasette)] if datasette in _sites else []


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
    env.tests["arabic"] = typesetting.all_arabic
    env.globals.update(
        site=_sites[datasette],
        addresses=addresses,
        url=addresses.url,
        language=languages.language,
        languages=languages.LANGUAGES,
        translated=languages.gettext,
        citations=citations,
        corrections=corrections,
        lacks_printing=searching.lacks_printing,
        stock=stock,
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
    return typesetting.cell(value) if isinstance(value, str) else None
