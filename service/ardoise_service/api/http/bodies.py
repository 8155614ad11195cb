"""Reading a request's JSON body, up to a stated size."""

import asyncio
from typing import Any
from weakref import WeakValueDictionary

from starlette.requests import ClientDisconnect, Request

from ardoise_core.engine.codec import load_json
from ardoise_service.api.http.client_address import address_of
from ardoise_service.model.refusals import BadRequest, TooLarge

MAX_BODY_BYTES = 256 * 1024
LARGE_BODY_BYTES = 16 * 1024

_parsing_queues = WeakValueDictionary[str, asyncio.Lock]()
"""By address."""


async def read_json(request: Request) -> Any:
    body = await _read_body(request)
    if len(body) < LARGE_BODY_BYTES:
        return load_json(body)
    # Parsing holds the event loop for milliseconds. Bodies that come together take one turn of it each.
    async with _parsing_queues.setdefault(address_of(request), asyncio.Lock()):
        await asyncio.sleep(0)
        return load_json(body)


async def _read_body(request: Request) -> bytes:
    declared = request.headers.get("content-length", "")
    # Its length is tested first, since `int` refuses a number of thousands of digits.
    if declared.isdecimal() and (len(declared) > 12 or int(declared) > MAX_BODY_BYTES):
        raise TooLarge("BODY_TOO_LARGE", most=MAX_BODY_BYTES)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise TooLarge("BODY_TOO_LARGE", most=MAX_BODY_BYTES)
    except ClientDisconnect:
        raise BadRequest("BODY_CUT_SHORT") from None
    return bytes(body)
