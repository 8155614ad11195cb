from ardoise_core import Bank, verify
from ardoise_service.matches import history


def test_an_archived_match_keeps_its_banks_and_its_record_verifies(service):
    service.begin("morpion", terms={"bank_seconds": 300, "bank_increment": 3})
    service.advance(10_000)
    service.play(service.zoe, "A1")
    service.advance(20_000)
    service.play(service.max, "resign")
    service.archive()
    assert service.in_redis() == set()
    match = service.view(service.zoe)
    assert (match.bank, match.time_left) == (Bank(300, 3), (293_000, 280_000))
    assert verify(service.do(history.get_record, service.zoe, match.id)).time_left(1) == 280_000
