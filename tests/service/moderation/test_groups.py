from ardoise_service.common.admins import COMMAND_CALLER
from ardoise_service.groups import create
from ardoise_service.model.name_lock import NAME_LOCK
from ardoise_service.model.reports import ReportReason
from ardoise_service.moderation import log, reports
from ardoise_service.moderation.groups import impose_group_name
from ardoise_service.moderation.report import report_player
from tests.support.group_scenes import Club, code_of


def test_a_reported_group_is_renamed_and_keeps_that_name_for_thirty_days(service):
    club = Club(service)
    club.join(service.max)
    service.do(report_player, service.max, club.host.player, ReportReason.NAME, None, club.id)
    (report,) = service.do(reports.list_reports, COMMAND_CALLER).items
    assert code_of(service.do, impose_group_name, COMMAND_CALLER, report.group_id, " ") == "BAD_GROUP_NAME"
    service.do(impose_group_name, COMMAND_CALLER, report.group_id, "CM2")
    service.back_up_and_restore()
    assert club.read(service.max).name == "CM2"
    (action,) = service.do(log.read_admin_log, COMMAND_CALLER).items
    assert (action.action, action.player_id, action.detail) == ("rename-group", club.host.player, "CM2")
    assert code_of(club.do, create.rename_group, "Café") == "NAME_LOCKED"
    service.advance(NAME_LOCK)
    assert club.do(create.rename_group, "Café").name == "Café"
