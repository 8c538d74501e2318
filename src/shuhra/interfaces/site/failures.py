"""Error pages that name the cause and give the reader's input back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from datasette.database import QueryInterrupted
from datasette.utils import InvalidSql
from datasette.utils.asgi import Base400, Response
from datasette.views.base import DatasetteError

from shuhra.errors import QueryError
from shuhra.interfaces.site.languages import gettext as _


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """Turn a reader's mistake into a 400. Datasette would report it as a fault of its own."""
    try:
        yield
    except QueryError as error:
        raise DatasetteError(error.message, status=400) from None
    except InvalidSql:
        raise DatasetteError(_("The statement must be a SELECT, with no PRAGMA."), status=400) from None
    except QueryInterrupted:
        raise DatasetteError(_("The query took too long. Narrow it, and try again."), status=400) from None


async def error_page(datasette: Any, request: Any, error: Exception) -> Any:
    """The page of an exception, with the arguments of the address in a form. JSON is left to Datasette."""
    if request.path.endswith(".json") or not isinstance(error, Base400 | DatasetteError):
        return None
    message = error.message if isinstance(error, DatasetteError) else error.args[0]
    html = await datasette.render_template("error.html", {"status": error.status, "error": message}, request)
    return Response.html(html, status=error.status)
