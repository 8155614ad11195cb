/** A tournament in words. */
import { findGameInfo, gameName } from "../../../games/registry";
import { interfaceLanguage } from "../../../lib/language";
import { markedName } from "../../../ui/display-names";
import { describePace } from "../../shared/describe-pace";
import { type Group, namedMembers } from "../group";
import { say } from "./sentences";
import type { Entrants, Format, Outcome, Outline, Tournament } from "./tournament";

const NAMES_IN_A_SENTENCE = 6;

/** Entrants have the names that the group's page gives them, which tell two of one name apart. */
export function namedEntrants({ standings }: Tournament, group: Group, ownId?: string): Entrants {
  const names = new Map(namedMembers(group).map(({ playerId, name }) => [playerId, name]));
  return new Map(
    standings.map((row, index) => {
      const name = names.get(row.playerId ?? "") ?? (markedName(row) || say.deletedPlayer);
      return [row.seed, { ...row, name, line: index + 1, isMe: row.playerId === ownId }];
    }),
  );
}

export function listNames(names: readonly string[]): string {
  const others = names.length - NAMES_IN_A_SENTENCE;
  const shown = others > 1 ? [...names.slice(0, NAMES_IN_A_SENTENCE), say.andOthers(others)] : names;
  return new Intl.ListFormat(interfaceLanguage.value).format(shown);
}

/** Such as "2½". A tie-break can also end in a quarter. */
export function formatPoints(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}

/** What a result looks like in a table. */
export function markOf(outcome: Outcome, format: Format): string {
  const bye = format === "SWISS" ? "1" : "–";
  return { won: "1", lost: "0", drawn: "½", void: "0", playing: "…", bye }[outcome];
}

export function nameOfGame(game: string): string {
  const gameInfo = findGameInfo(game);
  return gameInfo ? gameName(gameInfo) : game;
}

/** Such as "Round 2 of 5", or "Final". */
export function describeRound({ format, roundCount }: Outline, number: number): string {
  if (!roundCount) return say.round(number);
  return (format === "KNOCKOUT" && say.lastRounds[roundCount - number]) || say.roundOf(number, roundCount);
}

export const describeStatus = ({ status, isCalledOff }: Outline) =>
  isCalledOff ? say.calledOff : say.statuses[status];

/** Its status, or its round while it is being played. */
export function describeProgress(tournament: Tournament): string {
  const round = tournament.status === "PLAYING" && tournament.rounds.at(-1);
  return round ? describeRound(tournament, round.number) : describeStatus(tournament);
}

/** Its game and its clock. */
export function describeTerms(tournament: Outline): string {
  const [first = "", ...others] = new Set(tournament.games.map(({ game }) => game));
  return `${others.length ? say.gameCount(others.length + 1) : nameOfGame(first)} · ${describePace(tournament)}`;
}
