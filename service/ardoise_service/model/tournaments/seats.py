"""Sharing out the first seat in a Swiss or a knockout."""

from collections import Counter

from ardoise_service.model.tournaments.state import Table, Tournament


class SeatHistory:
    """Only the matches that began count: a bye or a forfeit has no seats."""

    def __init__(self, tournament: Tournament) -> None:
        self.lead = Counter[int]()
        """By entrant: how many more times they had the first seat than the second."""
        self._last_seat: dict[int, int] = {}
        for pairing in tournament.pairings:
            if pairing.match_id:
                first, second = pairing.entrants
                self.lead[first] += 1
                self.lead[second] -= 1
                self._last_seat |= {first: 0, second: 1}

    def seated(self, table: Table) -> Table:
        """First is whoever has been first less, then whoever was last second, then the better seed."""
        return tuple(sorted(table, key=lambda each: (self.lead[each], -self._last_seat.get(each, 0), each)))
