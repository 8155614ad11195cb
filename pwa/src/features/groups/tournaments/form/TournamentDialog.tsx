import { useState } from "preact/hooks";
import { createOnce } from "../../../../api/create-once";
import { callApi } from "../../../../api/request";
import { useServerInfo } from "../../../../api/server-info";
import { type Pace, paceArguments, speedOf } from "../../../../contracts/pace";
import { GAMES, loadGame } from "../../../../games/registry";
import { CreateTournament, JoinTournament } from "../../../../generated/group-operations";
import { OPTION_SPECS } from "../../../../generated/option-specs";
import { navigate } from "../../../../lib/navigation";
import { tabStorage } from "../../../../lib/storage";
import { useLoaded } from "../../../../lib/use-loaded";
import { Button } from "../../../../ui/Button";
import { Checkbox } from "../../../../ui/Checkbox";
import { Choice } from "../../../../ui/Choice";
import { Dialog } from "../../../../ui/Dialog";
import { ErrorMessage } from "../../../../ui/ErrorMessage";
import { Stepper } from "../../../../ui/Stepper";
import { useAction } from "../../../../ui/use-action";
import { PaceFields } from "../../../shared/PaceFields";
import { findMember, type Group } from "../../group";
import { GameOptionFields, type Options, withDefaults } from "../../page/GameOptionFields";
import { tournamentPath } from "../../paths";
import { PlayingChoice } from "../../PlayingChoice";
import { say as sayGroup } from "../../sentences";
import { nameOfGame } from "../describe";
import { say } from "../sentences";
import { type Format, MIN_ENTRANTS, usualRoundCount } from "../tournament";
import { GameFields } from "./GameFields";

const FORMATS: Format[] = ["ROUND_ROBIN", "SWISS", "KNOCKOUT"];
const MAX_SWISS_ROUNDS = 30;
/** A round robin of more takes over five rounds, so the form then starts with a Swiss. */
const SMALL_GROUP = 6;

interface Choices {
  format: Format;
  /** Of a Swiss. With 0, the number of players decides. */
  rounds: number;
  games: string[];
  hasSeveral: boolean;
  /** By game, those that the organiser has set. */
  options: Partial<Record<string, Options>>;
  pace: Pace;
  isRated: boolean;
  isPlaying: boolean;
}

/** The tab remembers them, so that nothing is lost if the dialog is closed, or a match opens over it. */
function useChoices(group: Group): [Choices, (change: Partial<Choices>) => void] {
  const key = `online/tournament-terms/${group.id}`;
  const [changed, setChanged] = useState(() => tabStorage.get<Partial<Choices>>(key, {}));
  const [initial] = useState<Choices>(() => ({
    format: group.members.length > SMALL_GROUP ? "SWISS" : "ROUND_ROBIN",
    rounds: 0,
    games: [group.nextGame ?? group.round?.game ?? GAMES[0]?.id ?? ""],
    hasSeveral: false,
    options: {},
    pace: { secondsPerMove: 60, bank: null },
    isRated: false,
    isPlaying: findMember(group, group.myId)?.isPlaying ?? true,
  }));

  function change(part: Partial<Choices>) {
    tabStorage.set(key, { ...changed, ...part });
    setChanged({ ...changed, ...part });
  }

  return [{ ...initial, ...changed }, change];
}

const loadGames = (ids: string) => Promise.all(ids.split(" ").map(loadGame));

export function TournamentDialog({ group, onClose }: { group: Group; onClose: () => void }) {
  const [choices, change] = useChoices(group);
  const { format, isPlaying } = choices;
  const { allowsStrangers: hasRatings } = useServerInfo();
  const { isBusy, error, run } = useAction();
  const speed = speedOf(choices.pace);
  const games = choices.hasSeveral ? choices.games : choices.games.slice(0, 1);
  const distinctGames = [...new Set(games)];
  const loaded = useLoaded(loadGames, distinctGames.join(" "));
  const optionsOf = (id: string) =>
    withDefaults(id, loaded?.[distinctGames.indexOf(id)], speed === "days", choices.options[id]);
  const rounds = format === "SWISS" && choices.rounds ? choices.rounds : null;
  const others = group.members.filter((member) => member.isPlaying && member.playerId !== group.myId);
  const players = Math.max(MIN_ENTRANTS, others.length + Number(isPlaying));

  async function create() {
    const [game = "", ...laterGames] = games;
    const { id } = await createOnce(CreateTournament, {
      groupId: group.id,
      format,
      rounds,
      game,
      options: optionsOf(game),
      laterGames,
      laterOptions: Object.fromEntries(laterGames.map((each) => [each, optionsOf(each)])),
      ...paceArguments(choices.pace),
      isRated: hasRatings && choices.isRated,
    });
    // If this fails, the tournament's page says that they have not entered, and has the button.
    if (isPlaying) await callApi(JoinTournament, { id }).catch(() => null);
    navigate(tournamentPath(id));
  }

  return (
    <Dialog title={say.newTournament} onClose={onClose}>
      <Choice
        label={say.whoMeetsWhom}
        choices={FORMATS.map((value) => ({ value, text: say.formats[value] }))}
        value={format}
        onChange={(value) => change({ format: value })}
      />
      <p class="faint" role="status">
        {say.formatsAbout[format]} <b>{say.lengthFor(players, rounds ?? usualRoundCount(format, players))}</b>
      </p>
      {format === "SWISS" && (
        <Stepper
          label={say.rounds}
          value={choices.rounds}
          text={rounds ? undefined : say.automatic}
          min={0}
          max={MAX_SWISS_ROUNDS}
          onChange={(value) => change({ rounds: value })}
        />
      )}
      <GameFields games={choices.games} hasSeveral={choices.hasSeveral} onChange={change} />
      {distinctGames.map((id, index) => {
        const game = loaded?.[index];
        return (
          Boolean(OPTION_SPECS[id]?.length) && (
            <details key={id}>
              <summary class="handwritten">
                {games.length > 1 ? say.optionsOf(nameOfGame(id)) : sayGroup.options}
              </summary>
              <div class="stack">
                {game && (
                  <GameOptionFields
                    gameId={id}
                    game={game}
                    options={optionsOf(id)}
                    onChange={(set) =>
                      change({ options: { ...choices.options, [id]: { ...choices.options[id], ...set } } })
                    }
                  />
                )}
              </div>
            </details>
          )
        );
      })}
      <PaceFields pace={choices.pace} onChange={(value) => change({ pace: value })} />
      <p class="faint">{say.paceAbout[speed]}</p>
      <PlayingChoice
        isPlaying={isPlaying}
        otherwise={sayGroup.iOrganise}
        onChange={(value) => change({ isPlaying: value })}
      />
      {hasRatings && (
        <Checkbox {...say.rated} isOn={choices.isRated} onChange={(isRated) => change({ isRated })} />
      )}
      <div class="dialog-footer stack">
        <ErrorMessage>{error}</ErrorMessage>
        <Button kind="primary" disabled={isBusy || !loaded} onClick={() => run(create)}>
          {say.openEntries}
        </Button>
      </div>
    </Dialog>
  );
}
