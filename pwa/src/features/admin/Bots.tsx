import { useCallback, useState } from "preact/hooks";
import { PAGE_SIZE, usePagedRequest } from "../../api/use-request";
import { gameName, GAMES } from "../../games/registry";
import {
  type AdminBotFields,
  ApproveBot,
  ReadBotRequests,
  RefuseBot,
} from "../../generated/admin-operations";
import { formatDate } from "../../lib/format-time";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";
import { ListStatus } from "../shared/ListStatus";
import { PlayerId } from "./PlayerActions";
import { say } from "./sentences";
import { callAsAdmin } from "./session";
import { useNews } from "./use-news";

const STATUSES = ["WAITING", "LISTED", "REFUSED"] as const;

type Status = (typeof STATUSES)[number];

interface BotCardProps {
  bot: AdminBotFields;
  onDone: (news: string) => void;
  onFailed: () => void;
}

function BotCard({ bot, onDone, onFailed }: BotCardProps) {
  const { player, status, approvedName } = bot;
  const { isBusy, error, run } = useAction();
  const facts = [
    bot.isOnline ? say.bots.online : say.bots.offline,
    say.bots.askedOn(formatDate(bot.askedAt)),
    approvedName && approvedName !== player.name && say.bots.approvedAs(approvedName),
    player.openReports > 0 && say.openReports(player.openReports),
    player.blockedBy > 0 && say.blockedBy(player.blockedBy),
  ];
  const games = GAMES.filter(({ id }) => bot.games.includes(id));

  async function approve() {
    await callAsAdmin(ApproveBot, { playerId: player.id, name: player.name }).catch((failure: unknown) => {
      // It may have taken another name, which the host must now read.
      onFailed();
      throw failure;
    });
    onDone(say.bots.approved(player.name));
  }

  async function refuse() {
    await callAsAdmin(RefuseBot, { playerId: player.id });
    onDone(say.bots.refused(player.name));
  }

  return (
    <article class="card stack">
      <h2>
        <bdi translate={false}>{player.name}</bdi>{" "}
        {player.bannedAt && <span class="tag">{say.isBanned}</span>}
      </h2>
      <PlayerId id={player.id} />
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <p class="faint">{games.map((gameInfo) => gameName(gameInfo)).join(", ")}</p>
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        {status !== "LISTED" && (
          <Button kind="primary" disabled={isBusy} onClick={() => run(approve)}>
            {say.bots.approve}
          </Button>
        )}
        {status !== "REFUSED" && (
          <Button disabled={isBusy} onClick={() => run(refuse)}>
            {status === "LISTED" ? say.bots.takeOut : say.bots.refuse}
          </Button>
        )}
      </footer>
    </article>
  );
}

function BotList({ status }: { status: Status }) {
  const paged = usePagedRequest(
    useCallback((cursor) => callAsAdmin(ReadBotRequests, { status, cursor, limit: PAGE_SIZE }), [status]),
  );
  const { news, onDone } = useNews(paged.reload);
  const bots = paged.value?.flatMap(({ items }) => items) ?? [];
  return (
    <>
      {bots.map((bot) => (
        <BotCard key={bot.player.id} bot={bot} onDone={onDone} onFailed={paged.reload} />
      ))}
      <ListStatus of={paged} empty={!bots.length && say.bots.none} />
      {news}
    </>
  );
}

export function Bots() {
  const [status, setStatus] = useState<Status>("WAITING");
  const choices = STATUSES.map((value) => ({ value, text: say.bots.statuses[value] }));
  return (
    <>
      <Choice label={say.tabs.bots} isLabelHidden choices={choices} value={status} onChange={setStatus} />
      <p class="faint">{say.bots.how}</p>
      <BotList key={status} status={status} />
    </>
  );
}
