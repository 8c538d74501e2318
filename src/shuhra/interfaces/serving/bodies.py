"""Reading a request's body, up to a limit. Starlette's own limit can't refuse in JSON."""

from starlette.requests import Request

from shuhra.errors import QueryError

#: In bytes. The longest text for `mentions` can take 1,200,000 as escaped JSON.
LARGEST_BODY = 2_000_000


class BodyTooLarge(QueryError):
    """A body is over the limit."""

    code = "too_large"
    remedy = "Send less at a time."


async def read_body(request: Request, largest: int = LARGEST_BODY) -> bytes:
    """The body. It is refused as soon as its header, or its bytes, show that it is too large."""
    too_large = BodyTooLarge(f"The body is over the limit of {largest} bytes.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > largest:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            raise too_large
    return bytes(body)
