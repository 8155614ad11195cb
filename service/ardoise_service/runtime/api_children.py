"""The API processes of `ardoise serve`. They inherit one listening socket, and any of them may accept on it.

So the port stays open while one restarts, and a busy one takes fewer new connections.
"""

import socket

from ardoise_service.runtime.https.tls_files import TlsFiles
from ardoise_service.runtime.network import listen
from ardoise_service.runtime.processes.supervisor import Child, python_child


def api_children(
    count: int,
    listener: socket.socket,
    metrics_listener: socket.socket | None,
    redis_url: str,
    tls: TlsFiles | None,
) -> list[Child]:
    """A lone process serves the metrics port itself. For several, this starts to serve it from here."""

    def child(name: str, own_metrics: socket.socket | None, *flags: str) -> Child:
        descriptors = [each.fileno() for each in (listener, own_metrics) if each]
        arguments = [*map(str, descriptors), *flags]
        if tls:
            arguments += ["--tls", str(tls.certificate), str(tls.key)]
        module = "ardoise_service.runtime.api_server"
        return python_child(name, module, *arguments, redis_url=redis_url, pass_fds=descriptors)

    if count == 1:
        return [child("API", metrics_listener)]
    names = [f"API process {number}" for number in range(1, count + 1)]
    if metrics_listener is None:
        return [child(name, None) for name in names]

    # Imported here, so that any other supervisor starts without loading the use cases.
    from ardoise_service.runtime.monitoring.api_metrics import start_merged_metrics

    private_listeners = [listen("127.0.0.1", 0) for _ in names]
    start_merged_metrics(metrics_listener, private_listeners, redis_url)
    return [
        child(name, own, "--only-own-metrics") for name, own in zip(names, private_listeners, strict=True)
    ]
