from ardoise_core.engine.appeals import is_open

SETUPS = [
    {"size": 7},
    {},
    {"size": 7, "language": "en", "conjugatedVerbs": True, "appeals": True},
    {"size": 7, "decentWords": True},
]
TABLE_SETUPS = [{"size": 7, "appeals": True}]


def rare_move(view, seat, random):
    if is_open(view.appeal):
        return random.choice(["accept", "accept", "refuse"])
    column, row = random.randrange(6), random.randint(1, 7)
    return f"ask {'ABCDEFG'[column]}{row}=U {'ABCDEFG'[column + 1]}{row}={random.choice('IOUY')}"
