/** A group as the server sends it, and what the screens work out from it. */
import type { GroupMatchFields, MemberFields, WholeGroup } from "../../generated/group-operations";
import { playersOf } from "../../hosts/online/players";
import { displayNames } from "../../ui/display-names";

export type Group = WholeGroup;
export type GroupMatch = GroupMatchFields;
export type Member = MemberFields;

/** The host is an organiser too. */
export const isOrganiser = (group: Group) => group.myRole !== "MEMBER";

export const findMember = (group: Group, id?: string | null) =>
  group.members.find(({ playerId }) => playerId === id);

/** Members of the same name are numbered, in their order of joining. */
export function namedMembers({ members }: Group): Member[] {
  const names = displayNames(members.map(({ name, isProgram }) => ({ name, isProgram, bot: null })));
  return members.map((member, index) => ({ ...member, name: names[index] ?? "" }));
}

/** Those whom a round seats, unless the organiser says otherwise. */
export const isReady = ({ isPresent, isPlaying }: Member) => isPresent && isPlaying;

export const seatNames = ({ players }: GroupMatch) =>
  displayNames(playersOf({ players: players.map((seat) => ({ ...seat, isOpen: false })) }));

/** The people who still play in a match. */
export const peopleIn = ({ players }: GroupMatch) =>
  players.flatMap(({ playerId, hasLeft }) => (playerId && !hasLeft ? [playerId] : []));

export const isMine = (group: Group, match: GroupMatch) => peopleIn(match).includes(group.myId);

export const matchesInPlay = (group: Group) => group.matches.filter(({ status }) => status === "PLAYING");

/** The unfinished matches of the last round. */
export const roundInPlay = (group: Group) =>
  matchesInPlay(group).filter(({ id }) => group.round?.matchIds.includes(id));

export type Period = "evening" | "allTime";

export interface Standing {
  member: Member;
  /** Equal scores share a rank. Null for someone who has not played. */
  rank: number | null;
  played: number;
  wins: number;
  points: number;
}

/** By points, then wins. Those who have not played come last. */
export function standings(group: Group, period: Period): Standing[] {
  const scores = namedMembers(group).map((member) => {
    const { played, wins, points } = period === "evening" ? member.evening : member;
    return { member, played, wins, points };
  });
  type Score = (typeof scores)[number];
  const behindBy = (one: Score, other: Score) => other.points - one.points || other.wins - one.wins;
  return scores
    .map((score) => ({
      ...score,
      rank: score.played ? 1 + scores.filter((other) => behindBy(score, other) > 0).length : null,
    }))
    .sort((one, other) => (one.rank ?? scores.length + 1) - (other.rank ?? scores.length + 1));
}
