"""A round robin, by the circle method. The whole schedule follows from the number of entrants."""

from ardoise_service.model.tournaments.state import Table, Tournament


def round_count(entrants: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def next_tables(tournament: Tournament) -> list[Table]:
    """Over all rounds, each entrant has the two seats equally often, to within one."""
    count, turn = len(tournament.entrants), len(tournament.rounds)
    circle = round_count(count)
    tables: list[Table] = []
    for distance in range(1, circle // 2 + 1):
        ahead, behind = (turn + distance) % circle, (turn - distance) % circle
        tables.append((ahead, behind) if distance % 2 else (behind, ahead))
    # The one whom the circle leaves over meets the entrant who stands outside it, if there is one.
    if count == circle:
        return [*tables, (turn,)]
    return [*tables, (circle, turn) if turn % 2 else (turn, circle)]
