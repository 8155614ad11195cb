"""A bank as the APIs take it, and the part of it that our bots never spend."""

from ardoise_core.engine.log import Bank
from ardoise_service.model.durations import SECOND
from ardoise_service.model.refusals import ServiceRefusal

LEAST_BOT_RESERVE = 5 * SECOND


def bank_of(seconds: int | None, increment: int | None) -> Bank | None:
    """From the arguments `bankSeconds` and `bankIncrement`. The core checks the rest, with the terms."""
    if seconds is None and increment:
        raise ServiceRefusal("INCREMENT_NEEDS_BANK")
    return None if seconds is None else Bank(seconds, increment or 0)


def bank_for_digest(bank: Bank | None) -> tuple[object, ...]:
    """Nothing without a bank, so that a keyed request keeps the digest that it had in the first release."""
    return ({"bank": [bank.seconds, bank.increment]},) if bank else ()


def bot_reserve(bank: Bank) -> int:
    """The match's clock waits for a bot that is down to this, so no later turn of its begins on empty."""
    return max(LEAST_BOT_RESERVE, bank.seconds * SECOND // 2)
