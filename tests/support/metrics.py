"""Reading a metrics port."""

import re

from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import http_client


def metrics_client_of(command):
    return http_client(re.search(r"Metrics are at (\S+)/metrics", command.output)[1])


def scrape_metrics(http):
    """Each value, by the name of its series followed by the values of its labels."""
    families = text_string_to_metric_families(http.get("/metrics").raise_for_status().text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
