/**
 * A tab attends one group at a time: it follows the group from its page to its tournaments and its matches,
 * which makes the player present, and it goes to each new match by itself. Any other screen but a lesson ends the
 * attendance.
 */
import { player } from "../../../api/player";
import { callApi } from "../../../api/request";
import { ReadSeatedMatch } from "../../../generated/group-operations";
import { pathTo } from "../../../hosts/online/links";
import { navigate, path } from "../../../lib/navigation";
import { reasonsToStay } from "../../../lib/stay-on-page";
import { type Group, type GroupMatch, isMine, matchesInPlay } from "../group";
import { groupPath, tournamentPath } from "../paths";
import { FollowedGroup } from "./FollowedGroup";
import { nextMatch } from "./next-match";
import { pauseOnResult } from "./result-pause";
import { groupOfVisitedMatch, markVisited, wasVisited } from "./visited-matches";

let attended: { followed: FollowedGroup; stop: () => void } | undefined;

/** The match whose table or review is on screen. */
function matchOnScreen(): string | undefined {
  const [, screen, id] = path.value.split("/");
  return screen === "match" || screen === "replay" ? id : undefined;
}

const isOnGroupPage = (groupId: string) => path.value === groupPath(groupId);

/** Of any group: the page attends its own as soon as it knows which that is. */
const isOnTournamentPage = () => path.value.startsWith(tournamentPath(""));

const isBetweenMatches = (groupId: string) => isOnGroupPage(groupId) || isOnTournamentPage();

const isOnScreenOf = (groupId: string) =>
  isBetweenMatches(groupId) || groupOfVisitedMatch(matchOnScreen() ?? "") === groupId;

/** With a key, as a spectator. Back leads to the page of the group or of the tournament. */
export function goToMatch(groupId: string, matchId: string, watchKey?: string | null): void {
  markVisited(matchId, groupId);
  navigate(pathTo("match", matchId, watchKey), isBetweenMatches(groupId) ? "push" : "replace");
}

/** As one of its players, or else as a spectator. */
export function openMatch(group: Group, match: GroupMatch): void {
  const hasSeat = match.players.some(({ playerId }) => playerId === group.myId);
  goToMatch(group.id, match.id, hasSeat ? null : match.watchKey);
}

export const returnToGroup = (groupId: string) => navigate(groupPath(groupId), "back");

/** A no-show's seat was given to a bot, so their table has nothing more to show them. */
function hasLostSeatOnScreen(group: Group): boolean {
  const match = group.matches.find(({ id }) => id === matchOnScreen());
  const isSpectator = new URLSearchParams(location.search).has("key");
  return (
    match !== undefined && !isSpectator && !match.players.some(({ playerId }) => playerId === group.myId)
  );
}

/** In milliseconds, how much longer the result that is on screen must stay there. */
function pauseBeforeLeaving(group: Group): number {
  const matchId = path.value.startsWith("/match/") && matchOnScreen();
  return matchId && !matchesInPlay(group).some(({ id }) => id === matchId) ? pauseOnResult(matchId) : 0;
}

function goToEachNewMatch(followed: FollowedGroup): () => void {
  const awaitedChallenges = new Set<string>();
  let pauseTimer: number | undefined;

  function goIfNeeded() {
    clearTimeout(pauseTimer);
    const { group } = followed.state.value;
    if (!group) return;
    for (const match of group.matches) {
      if (match.status === "WAITING" && isMine(group, match)) awaitedChallenges.add(match.id);
    }
    // Or else an organiser could keep a member from reporting, blocking or leaving, by starting rounds.
    if (reasonsToStay.value > 0) return;
    const match = nextMatch(group, { wasVisited, awaitedChallenges, isOnGroupPage: isOnGroupPage(group.id) });
    const pause = match?.tournamentId ? pauseBeforeLeaving(group) : 0;
    if (pause > 0) pauseTimer = setTimeout(goIfNeeded, pause);
    else if (match) openMatch(group, match);
    else if (hasLostSeatOnScreen(group)) returnToGroup(group.id);
  }

  const stops = [
    followed.state.watch(goIfNeeded),
    reasonsToStay.watch(goIfNeeded),
    () => clearTimeout(pauseTimer),
  ];
  return () => stops.forEach((stop) => stop());
}

export function stopAttending(): void {
  attended?.stop();
  attended = undefined;
}

/** Attends the group, if this tab does not already. Call it from one of the group's screens. */
export function attend(groupId: string): FollowedGroup {
  if (attended?.followed.id === groupId && !attended.followed.state.value.isGone) return attended.followed;
  stopAttending();
  const followed = new FollowedGroup(groupId);
  const stops = [followed.start({ isScreen: false }), goToEachNewMatch(followed)];
  attended = { followed, stop: () => stops.forEach((stop) => stop()) };
  return followed;
}

/**
 * For a match's table. It attends if the group sent this tab there, or has the player seated there now. An old
 * match or a slow challenge, opened from the inbox, must not get its reader seated in the next round.
 */
export async function attendFromMatch(groupId: string, matchId: string): Promise<FollowedGroup | null> {
  if (!wasVisited(matchId)) {
    const seated = await callApi(ReadSeatedMatch, { groupId }).catch(() => null);
    if (seated?.myMatchId !== matchId) return null;
    markVisited(matchId, groupId);
  }
  return isOnScreenOf(groupId) ? attend(groupId) : null;
}

path.watch(() => {
  // The rules of the next game lead to its lesson, and nobody should miss the match by following it.
  const isLesson = path.value.startsWith("/learn/");
  if (attended && !isOnScreenOf(attended.followed.id) && !isLesson) stopAttending();
});

let attendingToken = player.value?.token;
player.watch((current) => {
  if (current?.token !== attendingToken) stopAttending();
  attendingToken = current?.token;
});
