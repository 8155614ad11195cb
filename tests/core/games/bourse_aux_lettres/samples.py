SETUPS = [{}, {"language": "en", "conjugatedVerbs": True, "appeals": True}, {"decentWords": True}]
