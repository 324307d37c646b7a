"""Hypothesis draws the same examples at every run, and ten times as many under `pytest --long`."""

from hypothesis import HealthCheck, settings

_QUICK, _LONG = 100, 1000


def load_profile(long):
    settings.register_profile(
        "seeded",
        max_examples=_LONG if long else _QUICK,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")


def examples(quick):
    """For `max_examples`."""
    return quick * settings().max_examples // _QUICK
