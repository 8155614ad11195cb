"""Serving the built PWA's files, compressed ahead of time. Any other address gets the app's own page."""

import mimetypes
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response

from ardoise_service.api.http.link_preview import with_invitation_preview
from ardoise_service.model.refusals import NotFound, WrongMethod

STATIC_FOLDER = Path(__file__).parents[2] / "static"
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
)
# GraphiQL and Swagger UI write their own styles, and carry their fonts in them.
_DOCS_POLICY = CONTENT_SECURITY_POLICY.replace(
    "style-src 'self'", "style-src 'self' 'unsafe-inline'; font-src 'self' data:"
)
_SUFFIX_OF_ENCODING = {"br": ".br", "gzip": ".gz"}
# The system's own table may lack these, and a browser refuses a module or WebAssembly of the wrong type.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_LOOKS_LIKE_A_FILE = re.compile(r"^assets/|\.[a-z][a-z0-9]*$")
# Punctuation after a link often ends up in it.
_DOCS_PAGE = re.compile(r"(docs/\w+)\W*")


def _find_file(name: str) -> Path | None:
    try:
        file = (STATIC_FOLDER / name).resolve()
        return file if file.is_relative_to(STATIC_FOLDER.resolve()) and file.is_file() else None
    except (OSError, ValueError):
        return None


def _find_docs_page(name: str) -> Path | None:
    page = _DOCS_PAGE.fullmatch(name)
    return _find_file(f"{page[1]}.html") if page else None


def serve_pwa(request: Request) -> Response:
    name = request.scope["path"].lstrip("/")
    if name.startswith("api/"):
        raise NotFound("NO_SUCH_ROUTE")
    file = _find_file(name) or _find_docs_page(name)
    is_invitation = name.lower().startswith("join/")
    is_missing_file = file is None and not is_invitation and _LOOKS_LIKE_A_FILE.search(name) is not None
    # A browser asks for HTML only when a person opens the address, and never for a script or a picture.
    if is_missing_file and "text/html" not in request.headers.get("accept", "").lower():
        raise NotFound("NO_SUCH_ROUTE")
    app_page = _find_file("index.html")
    if app_page is None:
        raise NotFound("NO_SUCH_ROUTE")
    if request.method not in ("GET", "HEAD"):
        raise WrongMethod("METHOD_NOT_ALLOWED", method=request.method)

    if file is not None:
        return _file_response(request, file, _headers_for(name))
    headers = {**_headers_for("index.html"), "Vary": "Accept, Accept-Encoding"}
    if is_invitation:
        page = with_invitation_preview(app_page.read_text(encoding="utf-8"), str(request.base_url))
        return HTMLResponse(page, headers=headers)
    status = 404 if name.startswith("assets/") else 200
    return _file_response(request, app_page, headers, status)


def _headers_for(name: str) -> dict[str, str]:
    return {
        # The name of an asset changes with its content.
        "Cache-Control": "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache",
        "Content-Security-Policy": _DOCS_POLICY if name.startswith("docs/") else CONTENT_SECURITY_POLICY,
        "Referrer-Policy": "no-referrer",
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }


def _file_response(request: Request, file: Path, headers: dict[str, str], status: int = 200) -> Response:
    media_type = (
        _MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    )
    accepted = _accepted_encodings(request)
    for encoding, suffix in _SUFFIX_OF_ENCODING.items():
        compressed = file.with_name(file.name + suffix)
        if encoding in accepted and compressed.is_file():
            return FileResponse(compressed, status, {**headers, "Content-Encoding": encoding}, media_type)
    return FileResponse(file, status, headers, media_type)


def _accepted_encodings(request: Request) -> set[str]:
    accepted = set()
    for item in request.headers.get("accept-encoding", "").replace(" ", "").split(","):
        is_refused = item.partition(";q=")[2] in ("0", "0.0")
        if not is_refused:
            accepted.add(item.partition(";")[0])
    return accepted
