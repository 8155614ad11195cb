"""A served record is in format 2 only if version 0.1.0 cannot verify it, and then always."""

import pytest

from ardoise_core import read_record, verify, write_record
from ardoise_service.common.callers import Caller
from ardoise_service.matches import history
from tests.service.accounts.test_holidays import A_DAY, go_away

SPECTATOR = Caller(None, "en")


def format_read_by(service, caller):
    record = service.do(history.get_record, caller, service.match_id, service.view(service.zoe).watch_key)
    verify(read_record(write_record(record)))
    return record.format_version


@pytest.mark.parametrize(("takes_a_holiday", "version"), [(False, 1), (True, 2)])
def test_a_pause_needs_format_2(service, takes_a_holiday, version):
    service.begin("morpion", seconds=A_DAY)
    if takes_a_holiday:
        go_away(service, service.max, 2)
    service.play(service.zoe, "resign")
    assert format_read_by(service, service.zoe) == format_read_by(service, SPECTATOR) == version


@pytest.mark.parametrize(("bots", "version"), [(1, 1), (2, 2)])
def test_a_match_that_was_left_to_its_bots_needs_format_2(service, bots, version):
    service.begin("donjon", ["me", *["bot:easy"] * bots])
    service.play(service.zoe, "resign")
    assert format_read_by(service, service.zoe) == version


@pytest.mark.parametrize(
    ("nonce", "is_listed", "version"), [("ours", False, 2), ("ours", True, 1), ("0a" * 16, False, 1)]
)
def test_a_nonce_in_hexadecimal_needs_format_2_for_a_spectator_alone(service, nonce, is_listed, version):
    service.begin("lettres-sup", terms={"is_listed": is_listed})
    service.play(service.zoe, "spin 1", nonce=nonce)
    service.play(service.max, "resign")
    assert (format_read_by(service, service.max), format_read_by(service, SPECTATOR)) == (1, version)
