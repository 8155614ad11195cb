import { useCallback, useState } from "preact/hooks";
import { player } from "../../api/player";
import { callApi } from "../../api/request";
import { PAGE_SIZE, usePagedRequest } from "../../api/use-request";
import type { GameInfo } from "../../contracts/catalogue";
import { gameName, GAMES } from "../../games/registry";
import { type ListedBotFields, ReadBots } from "../../generated/bot-operations";
import { useObservable } from "../../lib/observable";
import { ReportButton } from "../../table/report/ReportButton";
import { Button } from "../../ui/Button";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { useAction } from "../../ui/use-action";
import { BlockButton } from "../account/BlockButton";
import { GameSelect } from "../shared/GameSelect";
import { ListStatus } from "../shared/ListStatus";
import { say as sayShared } from "../shared/sentences";
import { useRefresh } from "../shared/use-refresh";
import { ChallengeDialog } from "./ChallengeDialog";
import { say } from "./sentences";

interface BotCardProps {
  bot: ListedBotFields;
  /** The one game to offer, or empty for all that the bot plays. */
  game: string;
  onBlocked: () => void;
}

function BotCard({ bot, game, onBlocked }: BotCardProps) {
  const [chosen, setChosen] = useState<GameInfo>();
  const { error, run } = useAction();
  const hasPlayer = Boolean(useObservable(player));
  const offered = GAMES.filter(({ id }) => bot.games.includes(id) && (!game || id === game));
  return (
    <article class="card stack bot-card" aria-label={bot.name}>
      <h2>
        <bdi translate={false}>{bot.name}</bdi>
      </h2>
      <p class="bot-facts">
        <span class="tag">
          <Icon name="bot" /> {say.bot}
        </span>
        <span class={bot.isOnline ? "bot-status online" : "bot-status faint"}>
          {bot.isOnline ? say.online : say.offline}
        </span>
      </p>
      <div class="bot-games" role="group" aria-label={say.challengeAt(bot.name)}>
        {offered.map((gameInfo) => (
          <Button key={gameInfo.id} onClick={() => setChosen(gameInfo)}>
            {gameName(gameInfo)}
          </Button>
        ))}
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      {hasPlayer && (
        <footer>
          <BlockButton id={bot.id} name={bot.name} run={run} onBlocked={onBlocked} />
          <ReportButton playerId={bot.id} name={bot.name} onBlocked={onBlocked} />
        </footer>
      )}
      {chosen && <ChallengeDialog bot={bot} gameInfo={chosen} onClose={() => setChosen(undefined)} />}
    </article>
  );
}

function BotList({ game }: { game: string }) {
  const paged = usePagedRequest(
    useCallback((cursor) => callApi(ReadBots, { game: game || null, cursor, limit: PAGE_SIZE }), [game]),
  );
  useRefresh(paged.reload);
  const bots = paged.value?.flatMap(({ items }) => items) ?? [];
  return (
    <>
      {bots.map((bot) => (
        <BotCard key={bot.id} bot={bot} game={game} onBlocked={paged.reload} />
      ))}
      <ListStatus of={paged} empty={!bots.length && (game ? say.noneForGame : say.none)} />
    </>
  );
}

export function Directory({ game, onGame }: { game: string; onGame: (game: string) => void }) {
  return (
    <>
      <p class="faint">{say.directoryHow}</p>
      <GameSelect game={game} any={sayShared.allGames} onChange={onGame} />
      <BotList key={game} game={game} />
    </>
  );
}
