"""The REST client, speaking to the in-process service with no socket."""

import httpx

from ardoise_service.api.app import create_app
from tests.support.clients import Rest


class _Transport(httpx.BaseTransport):
    def __init__(self, service):
        self._service = service
        self._app = httpx.ASGITransport(create_app(service.services))

    def handle_request(self, request):
        async def respond(*_):
            response = await self._app.handle_async_request(request)
            body = b"".join([part async for part in response.aiter_raw()])
            return httpx.Response(response.status_code, headers=response.headers, content=body)

        # A request about a puzzle waits for a worker. No other has jobs run behind the test's back.
        if "/puzzles/" in request.url.path:
            return self._service.do_with_workers(respond, None)
        return self._service.run(respond())


class InProcessRest(Rest):
    def __init__(self, service, name=None, token=None, **sign_up):
        self.http = httpx.Client(base_url="http://in-process", transport=_Transport(service))
        self.token = token or self.do("createPlayer", name=name, **sign_up)["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"
