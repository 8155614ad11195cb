"""What clients may count on. `python -m tests.support.baseline` records today's API, before a release."""

import gzip
import json
from pathlib import Path

from ardoise_service.api.graphql.schema import schema
from ardoise_service.api.rest.openapi import openapi
from ardoise_service.api.schemas.enumerations import refusal_codes

FILE = Path(__file__).parents[1] / "service" / "fixtures" / "api-baseline.json.gz"
FIRST_RELEASE = FILE.with_name("api-baseline-0.1.0.json.gz")
"""Never written again, so that renewing the other cannot hide a break."""


def current():
    return {
        "graphql": schema.as_str(),
        "openapi": json.loads(json.dumps(openapi())),
        "codes": refusal_codes(),
    }


def committed(file):
    return json.loads(gzip.decompress(file.read_bytes()))


if __name__ == "__main__":
    FILE.write_bytes(gzip.compress(json.dumps(current()).encode(), mtime=0))
