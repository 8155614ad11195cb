from ardoise_core.engine.appeals import is_open
from ardoise_core.games.bourse_aux_lettres.rules import unreadable

SETUPS = [{}, {"language": "en", "conjugatedVerbs": True, "appeals": True}, {"decentWords": True}]
TABLE_SETUPS = [{"appeals": True}]


def rare_move(view, seat, random):
    if is_open(view.appeal):
        return random.choice(["accept", "accept", "refuse"])
    return "ask word " + unreadable(view.racks[seat])[::-1][:3]
