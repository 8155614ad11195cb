"""`ardoise serve`, and its two halves for production: `ardoise api` and `ardoise worker`."""

from typing import Annotated

import typer

from ardoise_service.cli import community_options, https_options, options
from ardoise_service.cli.options import DEFAULT_PORT, LOOPBACK
from ardoise_service.runtime.errors import CommandError
from ardoise_service.runtime.https.caddy_config import LETS_ENCRYPT, Site, parse_site
from ardoise_service.runtime.https.domain import HTTP_PORT
from ardoise_service.runtime.monitoring.logs import LogFormat, LogLevel, start_logging
from ardoise_service.runtime.processes.worker_count import (
    MAX_API_PROCESSES,
    automatic_api_process_count,
    default_worker_count,
)

_WORKERS_HELP = (
    "Workers for bots: by default one for each core, up to 8. "
    "One for words, one for pushes and a sweeper come with them."
)
_API_PROCESSES_HELP = "API processes, which share the port: a number, or auto for one on each core."


def _api_process_count(text: str) -> int:
    text = text.strip().lower()
    if text == "auto":
        return automatic_api_process_count()
    if text not in map(str, range(1, MAX_API_PROCESSES + 1)):
        raise CommandError(
            f"--api-processes takes auto or a number from 1 to {MAX_API_PROCESSES}, not {text!r}"
        )
    return int(text)


def serve(
    context: typer.Context,
    host: options.Host = LOOPBACK,
    port: options.Port = DEFAULT_PORT,
    domain: https_options.DomainName = None,
    https_port: https_options.HttpsPort = None,
    http_port: https_options.HttpPort = HTTP_PORT,
    acme_directory: https_options.AcmeDirectory = LETS_ENCRYPT,
    acme_root: https_options.AcmeRoot = None,
    tls_cert: https_options.TlsCert = None,
    tls_key: https_options.TlsKey = None,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
    workers: Annotated[
        int | None, typer.Option(envvar="ARDOISE_WORKERS", min=0, max=64, help=_WORKERS_HELP)
    ] = None,
    api_processes: Annotated[
        str, typer.Option(envvar="ARDOISE_API_PROCESSES", metavar="N|auto", help=_API_PROCESSES_HELP)
    ] = "1",
    invitation_only: community_options.InvitationOnly = None,
    strangers: community_options.Strangers = None,
    server_name: community_options.ServerName = None,
    contact: community_options.Contact = None,
    metrics_host: options.MetricsHost = LOOPBACK,
    metrics_port: options.MetricsPort = None,
    log_format: options.LogFormatOption = LogFormat.TEXT,
    log_level: options.LogLevelOption = LogLevel.WARNING,
) -> None:
    """Run everything: the API with the PWA, the workers and Redis."""
    from ardoise_service.runtime.https.tls_files import TlsFiles, checked_tls_files
    from ardoise_service.runtime.serve import MetricsAddress, serve_everything

    start_logging(log_format, log_level)
    community_options.export_to_environment(invitation_only, strangers, server_name, contact)
    workers = default_worker_count() if workers is None else workers
    api_process_count = _api_process_count(api_processes)
    https: Site | TlsFiles | None = None
    if domain is not None:
        if tls_cert or tls_key:
            raise CommandError(
                "--domain obtains a certificate, and --tls-cert brings your own: pass only one of them"
            )
        public_host = "0.0.0.0" if options.source_of(context, "host") == "DEFAULT" else host
        https = parse_site(domain, public_host, https_port, http_port, acme_directory, acme_root)
        if len({port, https.http_port, https.https_port}) < 3:
            raise CommandError(
                "--port, --http-port and --https-port must differ: with --domain, --port is a private one"
            )
        # Caddy takes the public address, and only Caddy reaches the API.
        host = LOOPBACK
    elif tls_cert or tls_key:
        https = checked_tls_files(tls_cert, tls_key)
    elif https_port or acme_root or http_port != HTTP_PORT or acme_directory != LETS_ENCRYPT:
        raise CommandError("--https-port, --http-port, --acme-directory and --acme-root need --domain NAME")

    storage = options.choose_storage(context, data_dir, redis_url, database_url)
    metrics = MetricsAddress(metrics_host, metrics_port)
    serve_everything(host, port, storage, workers, metrics, https, api_process_count)


def api(
    redis_url: options.RedisUrl,
    database_url: options.DatabaseUrl = None,
    host: options.Host = LOOPBACK,
    port: options.Port = DEFAULT_PORT,
    invitation_only: community_options.InvitationOnly = None,
    strangers: community_options.Strangers = None,
    server_name: community_options.ServerName = None,
    contact: community_options.Contact = None,
    metrics_host: options.MetricsHost = LOOPBACK,
    metrics_port: options.MetricsPort = None,
    log_format: options.LogFormatOption = LogFormat.TEXT,
    log_level: options.LogLevelOption = LogLevel.WARNING,
) -> None:
    """Run one API process, with the PWA."""
    from ardoise_service.runtime.serve import MetricsAddress, serve_api

    start_logging(log_format, log_level)
    community_options.export_to_environment(invitation_only, strangers, server_name, contact)
    database_url = options.checked_database_url(database_url)
    serve_api(host, port, redis_url, database_url, MetricsAddress(metrics_host, metrics_port))


def worker(
    redis_url: options.RedisUrl,
    database_url: options.DatabaseUrl = None,
    workers: Annotated[
        int | None, typer.Option(envvar="ARDOISE_WORKERS", min=1, max=64, help=_WORKERS_HELP)
    ] = None,
    metrics_host: options.MetricsHost = LOOPBACK,
    metrics_port: options.MetricsPort = None,
    log_format: options.LogFormatOption = LogFormat.TEXT,
    log_level: options.LogLevelOption = LogLevel.WARNING,
) -> None:
    """Run the workers and the sweeper."""
    from ardoise_service.runtime.serve import MetricsAddress, run_workers

    start_logging(log_format, log_level)
    workers = default_worker_count() if workers is None else workers
    database_url = options.checked_database_url(database_url)
    run_workers(redis_url, database_url, workers, MetricsAddress(metrics_host, metrics_port))
