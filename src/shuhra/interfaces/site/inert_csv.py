"""Making Datasette's CSV exports safe to open in a spreadsheet. It has no hook for their cells."""

import re
from codecs import BOM_UTF8

from datasette.utils import tilde_decode
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shuhra.interfaces.serving.prefix import route_path
from shuhra.sheets import inert

#: What stands between a cell's quotes, or a cell that has none. `csv.reader` would refuse a long cell.
_CELL = re.compile(r'"([^"]*(?:""[^"]*)*)"|[^,\r\n]+')


def with_inert_csv(app: ASGIApp, under: str = "/") -> ASGIApp:
    """`app`, with the formula guard applied to every cell of the CSV at paths that start with `under`.

    A download also gets a byte-order mark, without which Excel misreads Arabic. CSV for a program has none.
    """

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        is_csv = False
        pending = mark = b""

        async def rewrite(message: Message) -> None:
            nonlocal is_csv, pending, mark
            if message["type"] == "http.response.start":
                kind = Headers(raw=message["headers"]).get("content-type", "")
                mark = BOM_UTF8 if kind.startswith("text/csv") else b""
                # An export is plain text unless it is asked for as a download.
                is_csv = kind.startswith("text/csv") or (
                    kind.startswith("text/plain") and scope["path"].endswith(".csv")
                )
            elif is_csv and message["type"] == "http.response.body":
                pending += message.get("body", b"")
                if message.get("more_body") and (pending.count(b'"') % 2 or not pending.endswith(b"\n")):
                    return  # the rest of the row is still to come
                message = {**message, "body": mark + _CELL.sub(_guard, pending.decode()).encode()}
                pending = mark = b""
            await send(message)

        is_under = scope["type"] == "http" and tilde_decode(route_path(scope)).startswith(under)
        await app(scope, receive, rewrite if is_under else send)

    return guarded


def _guard(cell: re.Match[str]) -> str:
    return inert(cell[0]) if cell[1] is None else f'"{inert(cell[1])}"'
