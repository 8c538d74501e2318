"""The route /read. All that follows the upload is done in a lane, so that it holds up nothing else."""

import asyncio
import sqlite3
from contextlib import closing
from functools import cache, partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qsl

from datasette.utils.asgi import Response
from starlette.requests import ClientDisconnect, Request

from shuhra.api import Resolver
from shuhra.errors import ShuhraError
from shuhra.interfaces.serving.bodies import BodyTooLarge, read_body
from shuhra.interfaces.serving.lanes import RETRY_SOON, BusyError, Lane, lane
from shuhra.interfaces.site import readings, submissions
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.languages import language, speaking
from shuhra.interfaces.site.pages import DATABASE, HEADERS
from shuhra.interfaces.site.queries import Row
from shuhra.interfaces.site.submissions import Refusal, Submission

PATH = "/read"

#: In bytes. A larger form waits in the lane of uploads.
_FOOTNOTES = 10_000
#: Each holds its file in memory while it waits.
_MOST_WAITING_UPLOADS = 6
_PRIVATE = {"Cache-Control": "private, no-cache"}
_STATUSES = {"too_large": 413, "busy": 503}


@cache
def _uploads() -> Lane:
    return Lane(_MOST_WAITING_UPLOADS)


async def respond(resolver: Resolver, datasette: Any, request: Any) -> Any:
    """The form, with the results of what it was sent."""
    try:
        body = await read_body(Request(request.scope, request.receive), submissions.LARGEST_FORM)
        size = len(body) + len(request.query_string)
        is_upload = size > _FOOTNOTES or b'filename="' in body.replace(b'filename=""', b"")
        job = partial(_read, resolver, datasette, request, body, language())
        return await (_uploads() if is_upload else lane("read", size)).run(job)
    except BodyTooLarge:
        error = submissions.too_large()
    except BusyError:
        error = Refusal(_("The site is busy. Wait a few seconds, and try again."), code="busy")
    except ClientDisconnect:
        return Response.text("", 400)
    return await _page(datasette, request, Submission(), *_failure(error))


def _read(resolver: Resolver, datasette: Any, request: Any, body: bytes, code: str) -> Any:
    """The response, made in a lane, in the language with that code."""
    sent, context, status = Submission(), dict[str, Any](), 200
    artifact = Path(datasette.get_database(DATABASE).path)
    with (
        speaking(code),
        TemporaryDirectory(prefix="shuhra-read-") as temporary,
        closing(sqlite3.connect(f"{artifact.as_uri()}?immutable=1", uri=True)) as db,
    ):
        folder, db.row_factory = Path(temporary), sqlite3.Row
        try:
            content_type = request.headers.get("content-type", "")
            sent = submissions.read_submission(parse_qsl(request.query_string), content_type, body)
            if len(sent.file or b"") > submissions.LIMITS.file_bytes:
                raise submissions.too_large()
            if sent.file is not None or sent.text.strip():
                if sent.is_list:
                    reading = readings.read_list(resolver, db, sent, folder / f"list{sent.ending}")
                else:
                    reading = readings.read_text(resolver, db, sent)
                if sent.format:
                    return _file(reading, folder, sent.format)
                context = reading.context() | {"downloads": reading.downloads(folder)}
                context["notices"] = [_renamed(one, folder, sent) for one in context.get("notices", ())]
        except ShuhraError as error:
            context, status = _failure(error)
            context["error"] = _renamed(context["error"], folder, sent)
        return asyncio.run(_page(datasette, request, sent, context, status))


def _file(reading: readings.Reading, folder: Path, format: str) -> Any:
    if not (format.isascii() and format.isalpha() and len(format) < 10):
        raise Refusal(
            _("“%(value)s” is not one of the choices for “%(key)s”.") % {"value": format, "key": "format"}
        )
    headers = HEADERS | _PRIVATE | {"Content-Disposition": f'attachment; filename="shuhra.{format}"'}
    return Response(
        reading.file(folder, f".{format}"), headers=headers, content_type="application/octet-stream"
    )


def _renamed(message: str, folder: Path, sent: Submission) -> str:
    """A message with the reader's own name for the file, and no path of the server's."""
    saved, name = folder / f"list{sent.ending}", sent.name or "The list"
    message = message.replace(str(saved), name).replace(str(folder / "result"), "shuhra")
    return name + message.removeprefix(saved.name) if message.startswith(saved.name) else message


def _failure(error: ShuhraError) -> tuple[Row, int]:
    return {"error": str(error), "is_translated": isinstance(error, Refusal)}, _STATUSES.get(error.code, 400)


async def _page(datasette: Any, request: Any, sent: Submission, context: Row, status: int) -> Any:
    shown = {"sent": sent, "limits": submissions, "stem": PurePosixPath(sent.name).stem}
    html = await datasette.render_template("site/read.html", context | shown, request)
    return Response.html(html, status, HEADERS | _PRIVATE | (RETRY_SOON if status == 503 else {}))
