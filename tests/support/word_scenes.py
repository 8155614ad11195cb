"""Moves of word games, for the in-process service."""


def play_and_check(service, caller, move):
    """Play a move that may wait for the dictionary, and have a worker rule on it."""
    service.play(caller, move)
    service.advance()


def draw_letter(service):
    """In Lettres sup', where Zoé spins first."""
    wheel = service.play(service.zoe, "spin 1").view.wheel
    return wheel.letter or service.play(service.zoe, "pick B").view.wheel.letter
