"""The API as `ardoise serve` starts it."""

import argparse
import os
import socket
from pathlib import Path

from ardoise_service.runtime.api_server.server import run_api
from ardoise_service.runtime.https.tls_files import TlsFiles
from ardoise_service.runtime.monitoring.api_metrics import start_api_metrics, start_own_metrics

parser = argparse.ArgumentParser()
parser.add_argument("descriptors", type=int, nargs="+", help="its listening socket, then that for metrics")
parser.add_argument("--only-own-metrics", action="store_true", help="it is one of several")
parser.add_argument("--tls", type=Path, nargs=2, help="a certificate and its key")
arguments = parser.parse_args()

redis_url = os.environ["ARDOISE_REDIS_URL"]
listener, *metrics_listeners = (socket.socket(fileno=descriptor) for descriptor in arguments.descriptors)
if arguments.only_own_metrics:
    start_own_metrics(metrics_listeners[0])
elif metrics_listeners:
    start_api_metrics(metrics_listeners[0], redis_url)
run_api(listener, redis_url, TlsFiles(*arguments.tls) if arguments.tls else None)
