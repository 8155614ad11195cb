"""A tournament on the in-process service, which Zoé organises and does not play."""

from ardoise_service.matches import moves
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.tournaments.state import TournamentFormat
from ardoise_service.tournaments import entries, organise, watch
from tests.support.group_scenes import Club


class Cup:
    def __init__(self, service, format_="swiss", names=("Ada", "Bob", "Eva", "Lou"), game="morpion", **terms):
        self.service, self.club = service, Club(service)
        self.players = self.club.add(*names)
        self.id = self.club.do(organise.create_tournament, game, TournamentFormat(format_), **terms).id
        for caller in self.players:
            self.do(entries.join_tournament, by=caller)

    def do(self, use_case, *arguments, by=None):
        return self.service.do(use_case, by or self.club.host, self.id, *arguments)

    def start(self):
        return self.do(organise.start_tournament)

    def read(self, by=None):
        return self.do(watch.get_tournament, by=by)

    def caller(self, player_id):
        return next(caller for caller in self.service.tokens if caller.player == player_id)

    def in_play(self):
        return [each for each in self.read().rounds[-1].pairings if each.result is None]

    def end_matches(self):
        """The second seat of each resigns. No worker runs."""
        for pairing in self.in_play():
            self.service.do(moves.resign, self.caller(pairing.players[1]), pairing.match_id)

    def play_out(self):
        for _ in range(10):
            self.end_matches()
            self.service.advance()
            if (view := self.read()).status is Status.FINISHED:
                return view
        raise AssertionError("A round is stranded")
