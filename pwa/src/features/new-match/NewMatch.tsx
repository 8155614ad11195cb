import { useEffect, useState } from "preact/hooks";
import { isTokenRefused } from "../../api/player";
import { useServerInfo } from "../../api/server-info";
import type { GameInfo, OptionValue } from "../../contracts/catalogue";
import type { AnyGame, Mode } from "../../contracts/game";
import { optionsOfHeadStart } from "../../contracts/helping-hand";
import { type Player, rotated } from "../../contracts/host";
import { isByCorrespondence, paceArguments } from "../../contracts/pace";
import { findGameInfo, gameName, loadGame } from "../../games/registry";
import { OPTION_SPECS, OPTIONS_FOR_STRANGERS } from "../../generated/option-specs";
import { preloadCore } from "../../hosts/local/core";
import { startLocalMatch } from "../../hosts/local/start";
import { createMatch } from "../../hosts/online/create";
import { askForPairing } from "../../hosts/online/seeks/ask";
import { hasServer } from "../../lib/deployment";
import { navigate, path } from "../../lib/navigation";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { deviceStorage } from "../../lib/storage";
import { useLoaded } from "../../lib/use-loaded";
import { RulesDialog } from "../../table/rules/RulesDialog";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { CoverArt } from "../../ui/CoverArt";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { MessagePage } from "../../ui/MessagePage";
import { PageHeader } from "../../ui/PageHeader";
import { Stepper } from "../../ui/Stepper";
import { useAction } from "../../ui/use-action";
import { CoreProgress } from "../shared/CoreProgress";
import { describeOption } from "../shared/describe-option";
import { HelpingHandFields } from "../shared/helping-hand/HelpingHandFields";
import { say as sayHelp } from "../shared/helping-hand/sentences";
import { useHelpingHand } from "../shared/helping-hand/use-helping-hand";
import { defaultOptions, OptionField } from "../shared/OptionField";
import { say as sayShared } from "../shared/sentences";
import { SignedOut } from "../shared/SignInPrompts";
import { candidatesAmong } from "./candidates";
import { LessonOffer } from "./LessonOffer";
import { allowsClaims, OnlineFields, type OnlineSettings } from "./OnlineFields";
import { SeatFields } from "./SeatFields";
import { say } from "./sentences";
import { useCallOff } from "./use-call-off";
import { useOpponent } from "./use-opponent";
import { rememberPlayers, usePlayers } from "./use-players";
import "./new-match.css";

const MODES: readonly Mode[] = hasServer ? ["bot", "together", "apart"] : ["bot", "together"];

/** The one that the address calls for, or else the last one used. */
function firstMode(query: URLSearchParams): Mode {
  if (query.get("opponent") || query.has("listed")) return "apart";
  if (query.has("bot")) return "bot";
  const mode = deviceStorage.get<Mode>("mode", "bot");
  return MODES.includes(mode) ? mode : "bot";
}

function NewMatchForm({ gameInfo, game }: { gameInfo: GameInfo; game: AnyGame }) {
  // The address may ask for a challenge to one player, or for a match that is listed in the lobby.
  const query = new URLSearchParams(hasServer ? location.search : "");
  const opponentId = query.get("opponent");
  const isForLobby = query.has("listed");
  const opponent = useOpponent(opponentId);
  const isOpponentAwaited = opponentId !== null && !opponent.value && !opponent.error;
  const { allowsStrangers } = useServerInfo();
  const isRefused = useObservable(isTokenRefused);
  const [mode, setMode] = useState(firstMode(query));
  const { players, allowedCounts, setCount, setName, setBot } = usePlayers(mode, gameInfo.seats);
  const [chosenOptions, setChosenOptions] = useState<Record<string, OptionValue>>({});
  const [amFirst, setFirst] = useState(true);
  const [online, setOnline] = useState<OnlineSettings>({
    secondsPerMove: deviceStorage.get("pace", null),
    bank: deviceStorage.get("bank", null),
    isRated: false,
    allowsHints: false,
    isListed: isForLobby,
  });
  const [showsRules, setShowsRules] = useState(false);
  const { isBusy, error, run } = useAction();
  useEffect(() => {
    if (mode !== "apart") preloadCore();
  }, [mode]);

  const count = players.length;
  const openSeats = players.filter(({ bot }, index) => index > 0 && !bot).length;
  const seatOf = (index: number) => (amFirst ? index : (index + count - 1) % count);
  const candidates = candidatesAmong(players, mode, opponent.value?.name);
  const help = useHelpingHand(gameInfo.id, candidates);
  const helpedIndex = candidates.findIndex(({ id }) => id === help.helped?.id);
  const canBeRated = openSeats === count - 1 && !help.helped;
  const canBeListed = allowsStrangers && openSeats > (opponentId ? 1 : 0);
  const isListed = mode === "apart" && online.isListed && canBeListed;
  // Two listings would wait for each other for ever, so an even match of two is asked for by quick pairing.
  const isPaired = isListed && count === 2 && !help.helped;
  const challengesStranger = opponent.value?.isStranger;
  const forStrangers = isListed || challengesStranger ? (OPTIONS_FOR_STRANGERS[gameInfo.id] ?? {}) : {};
  const forStrangersInWords = Object.entries(forStrangers)
    // An option that strangers must do without is named only to a player who had chosen it.
    .filter(([name, value]) => value !== false || chosenOptions[name])
    .map((each) => describeOption(game, ...each));

  const optionSpecs = OPTION_SPECS[gameInfo.id] ?? [];
  const presets = { ...game.presets?.[mode], ...forStrangers };
  const offeredOptions = optionSpecs.filter(({ name }) => !(name in presets));
  const options = {
    ...defaultOptions(optionSpecs),
    ...(mode === "apart" && isByCorrespondence(online) ? game.correspondenceDefaults : {}),
    ...chosenOptions,
    ...presets,
    ...optionsOfHeadStart(help.size && { size: help.size, seat: seatOf(helpedIndex) }),
  };

  const inSeatOrder = <T,>(seats: T[]) => (amFirst ? seats : rotated(seats));
  const trimmed = players.map(({ name, bot }, index): Player => ({
    name: bot ? "" : name.trim(),
    bot,
    ...(help.hasHints && index === helpedIndex && { hasHintsAlone: true }),
  }));
  const unlessCalledOff = useCallOff([mode, options, inSeatOrder(trimmed)]);

  function createOnlineMatch(): Promise<string> {
    deviceStorage.set("pace", online.secondsPerMove);
    deviceStorage.set("bank", online.bank);
    const name = trimmed[0]?.name ?? "";
    const terms = {
      ...paceArguments(online),
      game: gameInfo.id,
      options,
      isRated: online.isRated && canBeRated,
      allowsHints: online.allowsHints && !help.hasHints,
      allowsClaims: allowsClaims(online, isListed),
    };
    if (isPaired) return askForPairing(name, terms);
    return createMatch(name, {
      ...terms,
      seats: inSeatOrder(trimmed.map(({ bot }, index) => (index === 0 ? "me" : bot))),
      opponent: opponentId,
      isListed,
      hintsSeat: help.hasHints ? seatOf(helpedIndex) : null,
    });
  }

  async function start() {
    const formPath = path.value;
    deviceStorage.set("mode", mode);
    rememberPlayers(trimmed);
    const matchPath =
      mode === "apart"
        ? await createOnlineMatch()
        : await unlessCalledOff((signal) =>
            startLocalMatch(gameInfo.id, options, inSeatOrder(trimmed), signal),
          );
    // The person may have left the form while the match was starting.
    if (matchPath && path.value === formPath) navigate(matchPath, "replace");
  }

  function submitLabel(): string {
    if (isBusy) return say.starting;
    if (opponentId) return say.challenge;
    if (isPaired) return sayCommon.findPlayer;
    return mode === "apart" ? say.invite : say.start;
  }

  return (
    <main class="page new-match">
      <PageHeader title={gameName(gameInfo)} />
      <div class="new-match-cover slate">
        <CoverArt gameInfo={gameInfo} />
        <div>
          <p>{gameInfo.say.blurb}</p>
          <Button kind="quiet" icon="help" onClick={() => setShowsRules(true)}>
            {say.rules}
          </Button>
        </div>
      </div>
      {mode === "apart" && isRefused && <SignedOut />}
      <LessonOffer game={gameInfo.id} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          // The options depend on who the opponent is, so a failed look-up is tried again first.
          if (opponent.error) opponent.reload();
          else run(start);
        }}
      >
        {opponentId ? (
          <p class="handwritten">{say.against(opponent.value?.name ?? "…")}</p>
        ) : (
          <Choice
            label={say.mode}
            choices={MODES.map((value) => ({ value, text: say.modes[value], icon: value }))}
            value={mode}
            onChange={setMode}
          />
        )}
        {allowedCounts.length > 1 && (
          <Stepper
            label={say.seatCount}
            value={count}
            min={Math.min(...allowedCounts)}
            max={Math.max(...allowedCounts)}
            onChange={setCount}
          />
        )}
        <SeatFields mode={mode} players={players} seatOf={seatOf} onName={setName} onBot={setBot} />
        {mode === "apart" && (
          <OnlineFields
            settings={online}
            canBeRated={canBeRated}
            canBeListed={canBeListed}
            offersHints={!help.hasHints}
            onChange={setOnline}
          />
        )}
        {isPaired && <p class="faint">{say.pairs}</p>}
        {forStrangersInWords.length > 0 && (
          <p class="side-note" role="status">
            {say.forStrangers(forStrangersInWords.join(", "))}
          </p>
        )}
        <details>
          <summary class="handwritten">{say.options}</summary>
          <div class="stack">
            {offeredOptions.map((option) => (
              <OptionField
                key={option.name}
                spec={option}
                sentences={game.say.options[option.name] ?? sayShared.dictionaryOption}
                value={options[option.name] as OptionValue}
                onChange={(value) => setChosenOptions({ ...chosenOptions, [option.name]: value })}
              />
            ))}
            {count > 1 && !isPaired && !game.drawsFirstPlayer?.(count) && (
              <Choice
                label={say.first}
                choices={[
                  { value: true, text: say.firsts.me },
                  { value: false, text: say.firsts.other },
                ]}
                value={amFirst}
                onChange={setFirst}
              />
            )}
          </div>
        </details>
        <HelpingHandFields form={help}>
          {mode === "apart" && openSeats > 1 && <p class="faint">{sayHelp.guestsInOrder}</p>}
          {mode === "apart" && <p class="faint">{sayHelp.unrated}</p>}
        </HelpingHandFields>
        <footer class="stack">
          <ErrorMessage>{error ?? opponent.error}</ErrorMessage>
          {isBusy && mode !== "apart" && <CoreProgress />}
          <Button kind="primary" disabled={isBusy || isOpponentAwaited}>
            {submitLabel()}
          </Button>
        </footer>
      </form>
      {showsRules && <RulesDialog gameInfo={gameInfo} onClose={() => setShowsRules(false)} />}
    </main>
  );
}

export default function NewMatch({ param }: { param: string }) {
  const game = useLoaded(loadGame, param);
  const gameInfo = findGameInfo(param);
  if (!gameInfo) return <MessagePage>{sayCommon.noSuchPage}</MessagePage>;
  return game ? <NewMatchForm gameInfo={gameInfo} game={game} /> : null;
}
