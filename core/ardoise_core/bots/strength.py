"""How far apart our levels are in each game, as the arena measured it."""

ARENA_MATCHES = 200
ARENA_SCORES = {
    "architecte": (0.910, 0.885),
    "bataille-navale": (0.845, 0.795),
    "bourse-aux-lettres": (0.985, 0.990),
    "course-a-la-voile": (0.830, 0.840),
    "donjon": (0.940, 0.868),
    "lettres-sup": (1.0, 1.0),
    "message-secret": (0.942, 0.985),
    "morpion": (0.985, 0.998),
    "mots-croises": (1.0, 0.998),
    "pair-impair": (0.930, 0.722),
    "tresor-du-dragon": (0.890, 0.642),
}
"""Medium's score against easy, then master's against medium, from docs/contributing/bots.md."""
INTENDED_SCORES = 0.65, 0.65
"""What the levels aim at. It stands in for a game that has not been measured yet."""
