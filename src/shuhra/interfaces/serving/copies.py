"""Keeping a server's temporary copy of its artifact in place, though the temporary folder is cleaned."""

import asyncio
import logging
import os
import shutil
import threading
from pathlib import Path

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from shuhra.interfaces.serving.lanes import RETRY_SOON
from shuhra.interfaces.serving.prefix import route_path

log = logging.getLogger("shuhra")

_LOST = {
    "code": "internal_error",
    "message": "The server's copy of its artifact was deleted, and can't be written again.",
    "remedy": "Make room in the server's temporary folder; its log has the cause.",
}


class KeptCopy:
    """An ASGI app that wraps one which opens a file by name.

    The file is held open, so its bytes outlast its name, and it is written again when it is found missing.
    """

    def __init__(self, app: ASGIApp, path: Path) -> None:
        self._app, self._path = app, path
        self._file, self._folder = path.open("rb"), path.parent.stat()
        self._lock = threading.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and _needs_the_file(route_path(scope)) and not self._path.exists():
            try:
                await asyncio.to_thread(self._restore)
            except OSError as error:
                log.error("%s was deleted, and can't be written again. %s", self._path, error)
                await JSONResponse({"error": _LOST}, 503, RETRY_SOON)(scope, receive, send)
                return
        await self._app(scope, receive, send)

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _restore(self) -> None:
        folder, draft = self._path.parent, self._path.with_suffix(".draft")
        with self._lock:
            if self._file.closed or self._path.exists():
                return
            # A folder of that name which someone else has made since is not written in.
            if not (folder.exists() and os.path.samestat(folder.stat(), self._folder)):
                folder.mkdir(0o700, parents=True)
                self._folder = folder.stat()
            self._file.seek(0)
            # Not `files.replacing`, which waits for the disk: this copy needn't outlast a crash.
            with draft.open("wb") as written:
                shutil.copyfileobj(self._file, written)
            draft.replace(self._path)
            self._file.close()
            self._file = self._path.open("rb")
        log.warning("%s was deleted, and has been written again.", self._path)


def _needs_the_file(path: str) -> bool:
    """The API answers from memory. Health must speak for the rest too."""
    return path == "/api/health" or not path.startswith(("/api/", "/reconcile"))
