"""Giving up on a request whose client has gone."""

import anyio
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def unless_gone(app: ASGIApp) -> ASGIApp:
    """`app`, cancelled if the client disconnects before its reply ends. Work waiting in a lane is dropped.

    A server tells of a disconnection only through `receive`, so that is listened to once the body is read.
    """

    async def watched(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        has_body = headers.get("content-length", "0") != "0" or "transfer-encoding" in headers
        is_read = is_answered = False
        ended = anyio.Event()

        async def listen() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            ended.set()
            if not is_answered:
                tasks.cancel_scope.cancel()

        async def reading() -> Message:
            nonlocal is_read
            if is_read:
                await ended.wait()
                return {"type": "http.disconnect"}
            message = await receive() if has_body else {"type": "http.request", "body": b""}
            is_read = message["type"] == "http.request" and not message.get("more_body")
            if is_read and has_body:
                tasks.start_soon(listen)
            return message

        async def sending(message: Message) -> None:
            nonlocal is_answered
            is_answered = message["type"] == "http.response.body" and not message.get("more_body")
            await send(message)

        async with anyio.create_task_group() as tasks:
            if not has_body:
                tasks.start_soon(listen)
            await app(scope, reading, sending)
            tasks.cancel_scope.cancel()

    return watched
