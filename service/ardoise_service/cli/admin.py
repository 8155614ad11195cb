"""`ardoise admin`: the host's tools, which work on a running service."""

import typer

from ardoise_service.cli import admin_bots, admin_invitations, admin_moderation, admin_stats, admin_words

app = typer.Typer(help="Look after a service, while it runs.", no_args_is_help=True, rich_markup_mode=None)
app.command("stats")(admin_stats.stats)
app.command("reports")(admin_moderation.reports)
app.command("close")(admin_moderation.close)
app.command("find")(admin_moderation.find)
app.command("ban")(admin_moderation.ban)
app.command("unban")(admin_moderation.unban)
app.command("rename")(admin_moderation.rename)
app.command("rename-group")(admin_moderation.rename_group)
app.command("delete")(admin_moderation.delete)
app.command("bots")(admin_bots.bots)
app.command("approve-bot")(admin_bots.approve_bot)
app.command("refuse-bot")(admin_bots.refuse_bot)
app.command("invite")(admin_invitations.invite)
app.command("invitations")(admin_invitations.invitations)
app.command("revoke-invitation")(admin_invitations.revoke_invitation)
app.add_typer(admin_words.app, name="word")
app.command("log")(admin_moderation.log)
