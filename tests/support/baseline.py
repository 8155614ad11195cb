"""What clients may count on. `python -m tests.support.baseline` adds today's API to it, before a release."""

import gzip
import json
from pathlib import Path

from ardoise_service.api.graphql.schema import schema
from ardoise_service.api.rest.openapi import openapi
from ardoise_service.api.schemas.enumerations import refusal_codes

FILE = Path(__file__).parents[1] / "service" / "fixtures" / "api-baseline.json.gz"


def current():
    return {
        "graphql": schema.as_str(),
        "openapi": json.loads(json.dumps(openapi())),
        "codes": refusal_codes(),
    }


def committed():
    return json.loads(gzip.decompress(FILE.read_bytes()))


if __name__ == "__main__":
    FILE.write_bytes(gzip.compress(json.dumps(current()).encode(), mtime=0))
