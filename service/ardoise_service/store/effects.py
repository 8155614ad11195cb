"""The Redis commands for each kind of effect."""

from typing import assert_never

from ardoise_service.model.effects import (
    AllowWhenFull,
    CancelJob,
    ChargeUpload,
    ClaimIdempotencyKey,
    ClaimLadderMatch,
    CountAutomaticMoves,
    CountGroupResult,
    CountHeadToHead,
    CountSuggestions,
    Effect,
    ForgetPestering,
    NoteFailedInvitation,
    NoteWalkout,
    RecordTournamentVerdict,
    RequireFewerInvitations,
    RequireHolidays,
    RequireNoBlock,
    RequireNoNewcomer,
    RequireNoReceipt,
    RequirePlayer,
    RequireStillAway,
    RequireValidToken,
    SaveReceipt,
    SaveRepeats,
    ScheduleJob,
    ScheduleJobIfHolidays,
    SchedulePush,
    UpdateLadderRecord,
    UpdateSkill,
)
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.store import keys
from ardoise_service.store.atomic_writes import EVEN_IF_FULL, Command
from ardoise_service.store.blocks import expect_no_block
from ardoise_service.store.holidays import expect_holidays, if_has_holidays
from ardoise_service.store.idempotency import claim_key_commands
from ardoise_service.store.job_schedule import cancel_command, schedule_command
from ardoise_service.store.ladder import ladder_match_commands, ladder_record_commands
from ardoise_service.store.move_counts import count_moves_command
from ardoise_service.store.opponents import head_to_head_commands, repeats_command
from ardoise_service.store.pestering import (
    expect_fewer_invitations,
    failure_commands,
    forget_commands,
    walkout_commands,
)
from ardoise_service.store.players import expect_name
from ardoise_service.store.presence import expect_visits
from ardoise_service.store.pushes import if_subscribed
from ardoise_service.store.ratings import skill_commands
from ardoise_service.store.stored_group import result_commands
from ardoise_service.store.stored_match import expect_no_receipt, receipt_commands
from ardoise_service.store.stored_tournament import verdict_commands
from ardoise_service.store.tokens import expect_valid_token
from ardoise_service.store.uploads import charge_commands
from ardoise_service.store.word_suggestions import suggestion_commands


def effect_commands(effect: Effect, written: HostedMatch, now: int) -> list[Command]:
    """`written` is the match that the effect is written with."""
    match effect:
        case RequireValidToken():
            return [expect_valid_token(effect.grant)]
        case RequirePlayer():
            return [expect_name(effect.player, effect.name)]
        case RequireHolidays():
            return [expect_holidays(effect.player, effect.holidays)]
        case RequireNoBlock():
            return expect_no_block(effect.player, effect.other)
        case RequireStillAway():
            return expect_visits(written.id, effect.player, effect.visits)
        case RequireFewerInvitations():
            return [expect_fewer_invitations(effect)]
        case NoteFailedInvitation():
            return failure_commands(effect, written.id)
        case RequireNoNewcomer():
            return [("EXPECT_FEWER", keys.pool(effect.pool), effect.size + 1)]
        case NoteWalkout():
            return walkout_commands(effect.player, written.id, now)
        case ForgetPestering():
            return forget_commands(effect)
        case ChargeUpload():
            return charge_commands(effect, written.id)
        case RequireNoReceipt():
            return [expect_no_receipt(written.id, effect.receipt_id)]
        case SaveReceipt():
            return receipt_commands(written, effect.receipt_id, effect.receipt)
        case SchedulePush():
            return [if_subscribed(effect.player), schedule_command(effect.job, effect.due, now)]
        case ScheduleJob():
            return [schedule_command(effect.job, effect.due, now)]
        case ScheduleJobIfHolidays():
            return [if_has_holidays(effect.player), schedule_command(effect.job, now, now)]
        case CancelJob():
            return [cancel_command(effect.job)]
        case ClaimIdempotencyKey():
            return claim_key_commands(effect)
        case UpdateSkill():
            return skill_commands(effect)
        case SaveRepeats():
            return [repeats_command(effect)]
        case ClaimLadderMatch():
            return ladder_match_commands(effect, written.id)
        case UpdateLadderRecord():
            return ladder_record_commands(effect)
        case CountHeadToHead():
            return head_to_head_commands(effect)
        case CountGroupResult():
            return result_commands(effect, now)
        case RecordTournamentVerdict():
            return verdict_commands(effect, written.id, now)
        case CountSuggestions():
            return suggestion_commands(effect)
        case CountAutomaticMoves():
            return [count_moves_command(effect, written.metadata.terms.game)]
        case AllowWhenFull():
            return [EVEN_IF_FULL]
    assert_never(effect)
