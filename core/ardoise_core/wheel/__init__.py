"""The letter wheel of Lettres sup' and La Bourse aux lettres.

A game keeps a `Wheel` in its state, and hands it the moves that `parse` reads. It has a letter to play with
as soon as `turn` gives a wheel whose `letter` is set. The refusals' sentences are with the engine's.
"""

from ardoise_core.wheel.moves import FRENCH, Pick, Spin, WheelMove, parse
from ardoise_core.wheel.rules import PLUS, Wheel, legal, ring_of, turn
from ardoise_core.wheel.view import WheelView, veiled_view_of, view_of

__all__ = [
    "FRENCH",
    "PLUS",
    "Pick",
    "Spin",
    "Wheel",
    "WheelMove",
    "WheelView",
    "legal",
    "parse",
    "ring_of",
    "turn",
    "veiled_view_of",
    "view_of",
]
