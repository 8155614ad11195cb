"""Reading a request's JSON body, up to a stated size."""

from typing import Any

from starlette.requests import ClientDisconnect, Request

from ardoise_core.engine.codec import load_json
from ardoise_service.api.http.client_address import address_of
from ardoise_service.common.loop_turns import wait_for_loop_turn
from ardoise_service.model.refusals import BadRequest, TooLarge

MAX_BODY_BYTES = 256 * 1024
LARGE_BODY_BYTES = 16 * 1024


async def read_json(request: Request, *, is_optional: bool = False) -> Any:
    """An optional body that is left out reads as an empty object."""
    body = await _read_body(request)
    if is_optional and not body:
        return {}
    if len(body) >= LARGE_BODY_BYTES:
        # Parsing it holds the event loop for milliseconds, and many may come at once.
        await wait_for_loop_turn(address_of(request))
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
