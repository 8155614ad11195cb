import { useEffect, useRef, useState } from "preact/hooks";
import { defaultName } from "../../api/account";
import type { GameInfo } from "../../contracts/catalogue";
import { gameName, loadGame } from "../../games/registry";
import type { ListedBotFields } from "../../generated/bot-operations";
import { OPTION_SPECS } from "../../generated/option-specs";
import { createMatch } from "../../hosts/online/create";
import { navigate } from "../../lib/navigation";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Link } from "../../ui/Link";
import { useAction } from "../../ui/use-action";
import { PlayerName } from "../account/PlayerName";
import { defaultOptions } from "../shared/OptionField";
import { say } from "./sentences";

/** Untimed, so that nobody loses on time to a bot that accepts days later. The server adds the options for strangers. */
async function challenge(name: string, bot: ListedBotFields, game: string): Promise<string> {
  const { presets, correspondenceDefaults } = (await loadGame(game)) ?? {};
  // A game's own timer would start whenever the bot came back, and play on without the player.
  const whileAway = bot.isOnline ? {} : correspondenceDefaults;
  const defaults = defaultOptions(OPTION_SPECS[game] ?? []);
  return createMatch(name, {
    game,
    options: { ...defaults, ...presets?.apart, ...whileAway },
    seats: ["me", null],
    opponent: bot.id,
  });
}

interface ChallengeDialogProps {
  bot: ListedBotFields;
  gameInfo: GameInfo;
  onClose: () => void;
}

export function ChallengeDialog({ bot, gameInfo, onClose }: ChallengeDialogProps) {
  const [name, setName] = useState(defaultName);
  const { isBusy, error, run } = useAction();
  const isOpenRef = useRef(true);
  useEffect(
    () => () => {
      isOpenRef.current = false;
    },
    [],
  );

  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      const matchPath = await challenge(name.trim(), bot, gameInfo.id);
      // If the dialog was closed meanwhile, the challenge is in the inbox.
      if (isOpenRef.current) navigate(matchPath);
    });
  }

  return (
    <Dialog title={gameName(gameInfo)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="handwritten">{say.against(bot.name)}</p>
        {!bot.isOnline && <p class="side-note">{say.isOffline}</p>}
        <p class="faint">{say.whatHappens}</p>
        <PlayerName name={name} onChange={setName} />
        <ErrorMessage>{error}</ErrorMessage>
        <Button kind="primary" disabled={isBusy}>
          {say.challenge}
        </Button>
        <Link to={`/new/${gameInfo.id}?opponent=${bot.id}`} class="button quiet">
          {say.otherSettings}
        </Link>
      </form>
    </Dialog>
  );
}
