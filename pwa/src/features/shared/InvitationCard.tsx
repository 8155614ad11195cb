import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OptionValue } from "../../contracts/catalogue";
import type { AnyGame } from "../../contracts/game";
import { findGameInfo, gameName, loadGame } from "../../games/registry";
import { OPTION_SPECS } from "../../generated/option-specs";
import type { InvitationSummary } from "../../generated/player-operations";
import { soughtGamesOf } from "../../hosts/online/seeks/seek";
import { interfaceLanguage } from "../../lib/language";
import { markedName } from "../../ui/display-names";
import { describeGames } from "./describe-games";
import { describeOptions } from "./describe-option";
import { describePace } from "./describe-pace";
import { InvitationHelpingHand } from "./helping-hand/InvitationHelpingHand";
import { say } from "./sentences";
import { Thumbnail } from "./Thumbnail";
import "./online.css";

export const hostName = ({ players, host }: InvitationSummary) => markedName(players[host] ?? {});

/** What one agrees to by taking a seat. */
export function InvitationCard({
  invitation,
  children,
}: {
  invitation: InvitationSummary;
  children?: ComponentChildren;
}) {
  const { players, isRated, allowsHints, wasBegunOffline } = invitation;
  const [game, setGame] = useState<AnyGame>();
  const gameInfo = findGameInfo(invitation.game);
  useEffect(() => {
    if (gameInfo && OPTION_SPECS[gameInfo.id]?.length) loadGame(gameInfo.id).then(setGame, () => undefined);
  }, [gameInfo]);
  if (!gameInfo) return null;
  const guests = players.flatMap((guest, seat) =>
    guest.name && !guest.isOpen && seat !== invitation.host ? [markedName(guest)] : [],
  );
  const sought = soughtGamesOf(invitation);
  const terms = [
    describePace(invitation),
    players.length > 2 && say.seats(players.length),
    isRated && say.rated,
    allowsHints && say.withHints,
    invitation.allowsClaims && say.withClaims,
    ...(game ? describeOptions(gameInfo, game, invitation.options as Record<string, OptionValue>) : []),
  ];
  return (
    <article class="match-row invitation-card">
      <div>
        <Thumbnail gameInfo={gameInfo} />
        <div>
          <p class="handwritten">
            <bdi>{hostName(invitation)}</bdi>
          </p>
          <p>{gameName(gameInfo)}</p>
          <p class="faint">{terms.filter(Boolean).join(" · ")}</p>
          {sought.length > 1 && <p class="faint">{say.alsoPlays(describeGames(sought, invitation.game))}</p>}
          {guests.length > 0 && (
            <p class="faint">
              {say.alreadyHere(new Intl.ListFormat(interfaceLanguage.value).format(guests))}
            </p>
          )}
        </div>
      </div>
      <InvitationHelpingHand invitation={invitation} />
      {wasBegunOffline && <p class="side-note">{say.begunOffline(hostName(invitation))}</p>}
      {children}
    </article>
  );
}
