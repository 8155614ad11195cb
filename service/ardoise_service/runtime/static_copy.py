"""The built PWA as files for a static host: under any path, and with no server to play online with."""

import fnmatch
import hashlib
import json
import re
from html import escape
from urllib.parse import unquote

from ardoise_core import games
from ardoise_service.api.http.pwa import CONTENT_SECURITY_POLICY, STATIC_FOLDER

# The screens that need no server, as in pwa/src/app/routes.ts. The second kind has a page for each game.
_SCREENS = ("about", "dictionaries", "local", "privacy", "progress", "puzzles", "retry", "review", "saves")
_GAME_SCREENS = ("learn", "new")
_DESCRIPTIONS = {
    "fr": "Des jeux de crayon, sur un téléphone, même sans réseau.",
    "en": "Pencil games, on one phone, even with no network.",
}
# In a <meta> tag a browser ignores this directive, and logs an error.
_META_POLICY = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'none'", "")


def static_copy(base: str) -> dict[str, bytes]:
    """The content of each file, by name.

    The service worker comes last, so that a folder that is being served has all the files that it lists.
    """
    files = {name: (STATIC_FOLDER / name).read_bytes() for name in _built_files()}
    page = _page_for(files["index.html"].decode(), base).encode()
    rewritten = {"index.html": page}
    for name in fnmatch.filter(files, "manifest.*.webmanifest"):
        rewritten[name] = _manifest_for(files[name], base)

    service_worker = files.pop("sw.js")
    for name, content in rewritten.items():
        # A phone fetches a file again only if its revision in the service worker has changed.
        service_worker = service_worker.replace(_revision(files.pop(name)), _revision(content))
    screens_script = f"self.staticScreens = {json.dumps([*_SCREENS, *_GAME_SCREENS])};\n"

    # A static host serves only files, so the address of each screen gets a copy of the page.
    paths = [*_SCREENS, *(f"{screen}/{game}" for screen in _GAME_SCREENS for game in games.IDS)]
    pages = ["404.html", *(f"{path}/index.html" for path in [*_GAME_SCREENS, *paths])]
    return {
        **files,
        # GitHub Pages then serves the files as they are.
        ".nojekyll": b"",
        **dict.fromkeys(pages, page),
        **rewritten,
        "sw.js": screens_script.encode() + service_worker,
    }


def _built_files() -> list[str]:
    """Without the API explorers, the build's stamp, or the compressed copies, which few hosts send."""
    files = [file for file in STATIC_FOLDER.rglob("*") if file.is_file()]
    names = sorted(file.relative_to(STATIC_FOLDER).as_posix() for file in files)
    return [
        name for name in names if not name.startswith(("docs/", ".")) and not name.endswith((".br", ".gz"))
    ]


def _revision(content: bytes) -> bytes:
    """As Workbox computes it."""
    return hashlib.md5(content, usedforsecurity=False).hexdigest().encode()


def _page_for(built: str, base: str) -> str:
    """The built page with its links under `base`, and <meta> tags in place of our server's headers."""
    charset = '<meta charset="utf-8" />'
    app = '<div id="app"></div>'
    head = [
        charset,
        f'<meta http-equiv="Content-Security-Policy" content="{_META_POLICY}" />',
        '<meta name="referrer" content="no-referrer" />',
        '<meta name="ardoise-static" />',
    ]
    # What a visitor reads if the app cannot load.
    place = escape(unquote(base))
    note = f"""<div class="misplaced-copy">
      <p>Ardoise n’a pas pu se charger. Recharge la page. Cette copie doit être servie à {place}</p>
      <p lang="en">Ardoise could not load. Reload the page. This copy must be served at {place}</p>
    </div>"""
    page = re.sub(r'\b(src|href)="/', lambda found: f'{found[1]}="{escape(base)}', built)
    description = " ".join(_DESCRIPTIONS.values())
    page = re.sub(r'(?<=name="description")\s+content="[^"]*"', f' content="{description}"', page)
    return page.replace(charset, "\n    ".join(head)).replace(app, f"{app}\n    {note}")


def _manifest_for(built: bytes, base: str) -> bytes:
    def rebased(fields: dict[str, object]) -> dict[str, object]:
        return {
            key: base + value[1:] if isinstance(value, str) and value.startswith("/") else value
            for key, value in fields.items()
        }

    manifest = json.loads(built, object_hook=rebased)
    manifest["description"] = _DESCRIPTIONS.get(manifest["lang"], _DESCRIPTIONS["en"])
    manifest["shortcuts"] = [
        shortcut for shortcut in manifest["shortcuts"] if shortcut["url"].removeprefix(base) in _SCREENS
    ]
    return json.dumps(manifest, ensure_ascii=False).encode()
