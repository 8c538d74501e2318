"""The Datasette plugin. It has no entry point, and acts only on the instances that it is attached to."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import datasette as framework
from datasette.plugins import pm
from datasette.utils import tilde_encode
from jinja2 import Environment
from markupsafe import Markup

from shuhra.counting import counted
from shuhra.interfaces.site import links, typesetting, wording
from shuhra.interfaces.site.pages import Site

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
    return _sites[datasette].routes() if datasette in _sites else []


@_hook
def prepare_jinja2_environment(env: Environment, datasette: Any) -> None:
    if datasette not in _sites:
        return
    env.filters.update(
        mixed=typesetting.mixed,
        number="{:,}".format,
        page=links.page,
        row_key=tilde_encode,
        counted=counted,
    )
    env.tests["arabic"] = typesetting.all_arabic
    env.globals.update(site=_sites[datasette], links=links, wording=wording)


@_hook
def render_cell(value: object, column: str, datasette: Any) -> Markup | None:
    if datasette not in _sites:
        return None
    if isinstance(value, dict):
        # A foreign key. Its label may be missing, since a row with no record has a name in one script.
        id, label = str(value["value"]), str(value["label"] or value["value"])
        if links.is_record_id(id):
            key = Markup(" <em>{}</em>").format(id) if label != id else ""
            return Markup('<a href="{}">{}</a>{}').format(links.page(id), typesetting.mixed(label), key)
        return None
    if isinstance(value, str) and links.is_record_id(value):
        return Markup('<a href="{}">{}</a>').format(links.page(value), value)
    return typesetting.cell(value) if isinstance(value, str) else None
