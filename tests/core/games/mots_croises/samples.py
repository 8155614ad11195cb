SETUPS = [
    {"size": 7},
    {},
    {"size": 7, "language": "en", "conjugatedVerbs": True, "appeals": True},
    {"size": 7, "decentWords": True},
]
