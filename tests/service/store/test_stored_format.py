"""What a release stored in Redis must open, whole, in every later one. The fixture is never rewritten."""

import json
from pathlib import Path

from ardoise_core import read_record, verify
from tests.support.answers import losses
from tests.support.clients import Rest

STORED = json.loads((Path(__file__).parents[1] / "fixtures" / "redis-1.json").read_text(encoding="utf-8"))


def test_format_1_opens_and_every_match_goes_on(own_redis):
    own_redis.fill(STORED["keys"])
    matches = STORED["matches"]
    with own_redis.api(ARDOISE_PUSH_SERVICES="") as api:
        zoe, max_ = (Rest(api.url, token=token) for token in STORED["tokens"])
        for name, match in matches.items():
            assert list(losses(match, zoe.get(match), name)) == []
        assert list(losses(STORED["dossier"], zoe.do("exportMe")["dossier"])) == []
        assert zoe.do("pushKey")["key"] == STORED["pushKey"]
        assert max_.do("recover", phrase=STORED["phrase"])["name"] == "Zoé"
        assert max_.do("inbox")["challenges"][0]["matchId"] == matches["challenge"]["id"]
        assert max_.do("lobby")["items"][0]["matchId"] == matches["waiting"]["id"]
        assert len(zoe.matches()["items"]) == len(matches)
        assert verify(read_record(json.dumps(zoe.record(matches["finished"])))).outcome.winners == (0,)
        assert zoe.play(matches["playing"], "fleet random", key="fleet")["toAct"] == [1]
        assert max_.play(matches["playing"], "A1")["toAct"] == [0]
        assert max_.join(matches["waiting"]["code"])["status"] == "playing"
        with own_redis.worker(ARDOISE_PUSH_SERVICES=""):
            assert zoe.at_my_turn(matches["botToMove"])["version"] == 2
            assert max_.at_my_turn(matches["pending"])["scores"] == [2, 0]
