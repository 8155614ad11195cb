"""Where Redis is, read from a URL. No message from here quotes the URL, which may hold a password."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, unquote_to_bytes, urlsplit

REDIS_PORT = 6379
SENTINEL_PORT = 26379
_SCHEMES = ("redis", "rediss", "redis+sentinel", "rediss+sentinel", "unix")
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_OPTIONS = ("db", "username", "password", "replicas", *_TLS_FILES, "ssl_check_hostname")
_HOSTS = re.compile(r"^([^/?#]*://(?:[^/?#]*@)?)([^/?#]*)")
"""The start of a URL, with any credentials, then its hosts."""
_ENCODING_ADVICE = "with any / ? # @ [ ] of a password percent-encoded"


class BadAddress(ValueError):
    """The message says how to mend the URL."""


@dataclass(frozen=True, slots=True)
class Address:
    shown: str
    """The URL without its credentials and options."""
    hosts: tuple[tuple[str, int], ...]
    """Redis itself, or its Sentinels. A Unix socket has none."""
    socket: str | None
    service: str | None
    """The name by which the Sentinels know the primary."""
    db: int
    replicas: int
    """How many replicas must have a change before it is acknowledged."""
    credentials: dict[str, Any] = field(repr=False)
    tls: dict[str, Any] | None

    @classmethod
    def of(cls, url: str) -> "Address":
        parts = _split(url.strip())
        options = dict(parse_qsl(parts.query))
        if options.keys() - _OPTIONS:
            raise BadAddress(f"after its ? it may have only {', '.join(_OPTIONS)}")
        servers = parts.netloc.rpartition("@")[2]
        segments = [segment for segment in parts.path.split("/") if segment]
        socket = service = None
        hosts = []
        if parts.scheme == "unix":
            if servers or not segments:
                raise BadAddress("write a socket as unix:///path/to/redis.sock")
            socket = os.fsdecode(unquote_to_bytes(parts.path))
            segments = []
        elif parts.scheme.endswith("+sentinel"):
            if not segments:
                raise BadAddress(f"name the service, as in {parts.scheme}://host:port,host:port/SERVICE")
            service = unquote(segments.pop(0))
            hosts = [_read_host(server, SENTINEL_PORT) for server in servers.split(",")]
        elif "," in servers:
            raise BadAddress(f"only Sentinels come in a list: write {parts.scheme}+sentinel://")
        else:
            hosts = [_read_host(servers or "localhost", REDIS_PORT)]
        username = unquote(parts.username or "") or options.get("username")
        password = unquote(parts.password or "") or options.get("password")
        password = password or os.environ.get("ARDOISE_REDIS_PASSWORD") or None
        return cls(
            shown=f"{parts.scheme}://{servers}{parts.path}",
            hosts=tuple(hosts),
            socket=socket,
            service=service,
            db=_read_number("database", options.get("db") or "/".join(segments) or "0"),
            replicas=_read_number("count of replicas", options.get("replicas", "1" if service else "0")),
            credentials={"username": username, "password": password},
            tls=_read_tls(parts.scheme, options),
        )


def _split(url: str) -> SplitResult:
    try:
        # `urlsplit` takes brackets only round a lone host, so a list of hosts is kept from it, and put back.
        parts = urlsplit(_HOSTS.sub(r"\1", url))
    except ValueError:
        raise BadAddress(f"write its hosts as host:port, {_ENCODING_ADVICE}") from None
    if found := _HOSTS.match(url):
        parts = parts._replace(netloc=parts.netloc + found[2])
    if parts.scheme not in _SCHEMES or not url.lower().startswith(f"{parts.scheme}://"):
        raise BadAddress(f"begin it with one of {', '.join(f'{scheme}://' for scheme in _SCHEMES)}")
    # A socket's path may hold an @, but anywhere else it shows that the password was cut short.
    if parts.fragment or (parts.scheme != "unix" and url.count("@") > parts.netloc.count("@")):
        raise BadAddress(f"write it {_ENCODING_ADVICE}")
    return parts


def _read_host(text: str, default_port: int) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{text.strip()}")
        if parts.hostname and parts.hostname.encode("idna"):
            return parts.hostname, default_port if parts.port is None else parts.port
    except ValueError:
        pass
    raise BadAddress("write each host as host:port, with a port up to 65535")


def _read_number(name: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadAddress(f"its {name} must be a whole number")
    return int(text)


def _read_tls(scheme: str, options: dict[str, str]) -> dict[str, Any] | None:
    tls: dict[str, Any] = {name: value for name, value in options.items() if name.startswith("ssl_")}
    if not scheme.startswith("rediss"):
        if tls:
            raise BadAddress("its ssl_ options need rediss:// or rediss+sentinel://")
        return None
    for name in _TLS_FILES:
        if name in tls and not (os.access(tls[name], os.R_OK) and Path(tls[name]).is_file()):
            raise BadAddress(f"its {name} names no file that can be read")
    tls["ssl_check_hostname"] = tls.get("ssl_check_hostname", "").lower() not in ("false", "no", "off", "0")
    return tls
