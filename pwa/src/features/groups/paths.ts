export const GROUPS_PATH = "/groups";

export const groupPath = (groupId: string) => `${GROUPS_PATH}/${groupId}`;

export const bigScreenPath = (groupId: string) => `/screen/${groupId}`;

export const tournamentPath = (tournamentId: string) => `/tournament/${tournamentId}`;

export const tournamentScreenPath = (groupId: string, tournamentId: string) =>
  `${bigScreenPath(groupId)}?tournament=${tournamentId}`;

export const tournamentInAddress = () => new URLSearchParams(location.search).get("tournament");

/** Short, because a class copies it from a screen. */
export const JOIN_PATH = "/g";

export const joinLink = (code: string) => `${location.origin}${JOIN_PATH}/${code}`;
