"""The benchmarks are run by hand, so this holds what a change elsewhere could break unseen."""

from benchmarks.fairness.__main__ import SCENARIOS
from benchmarks.fairness.calls import OPERATIONS_BY_NAME


def test_the_fairness_benchmark_has_a_scenario_for_every_operation():
    assert OPERATIONS_BY_NAME.keys() - SCENARIOS.keys() == set()
