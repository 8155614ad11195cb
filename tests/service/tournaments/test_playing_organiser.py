import pytest

from ardoise_service.groups import no_shows, watch
from ardoise_service.model.hosted_match import Status
from ardoise_service.tournaments import entries
from tests.support.group_scenes import code_of
from tests.support.tournament_scenes import Cup

TWO_MINUTES = 120_000


def withdraw(cup, match_id, player):
    cup.do(entries.withdraw_from_tournament, player)


def forfeit(cup, match_id, player):
    cup.club.do(no_shows.give_seat_to_bot, match_id, player)


@pytest.mark.parametrize("make_lose", [withdraw, forfeit])
def test_an_organiser_makes_their_own_opponent_lose_only_once_that_player_is_away(service, make_lose):
    cup = Cup(service, "round-robin", names=("Ada", "Bob", "Eva"))
    cup.do(entries.join_tournament)
    cup.start()
    organiser = cup.club.host.player
    own, other = sorted(cup.in_play(), key=lambda pairing: organiser not in pairing.players)
    (opponent,) = set(own.players) - {organiser}
    for player in cup.players:
        cup.club.do(watch.get_group, by=player)

    def is_over(pairing):
        return service.run(service.services.matches.load(pairing.match_id)).status is Status.FINISHED

    assert code_of(make_lose, cup, own.match_id, opponent) == "OPPONENT_IS_PRESENT"
    make_lose(cup, other.match_id, other.players[0])
    assert (is_over(own), is_over(other)) == (False, True)
    service.advance(TWO_MINUTES)
    make_lose(cup, own.match_id, opponent)
    assert is_over(own)
