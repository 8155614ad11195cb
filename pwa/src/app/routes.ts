import type { ComponentType } from "preact";
import { restorePlayer } from "../api/player-session";

type Screen = ComponentType<{ param: string }>;

type Screens = Map<string, () => Promise<{ default: Screen }>>;

/**
 * The screens that need no server, by the first part of the path. The second part, if any, is the screen's `param`.
 * `ardoise export-app` writes a page for each.
 */
const DEVICE_SCREENS: Screens = new Map([
  ["new", () => import("../features/new-match/NewMatch")],
  ["local", () => import("../features/match/LocalMatch")],
  ["review", () => import("../features/match/LocalReview")],
  ["retry", () => import("../features/puzzles/retry/LocalRetry")],
  ["learn", () => import("../features/learn/Lesson")],
  ["puzzles", () => import("../features/puzzles/Puzzles")],
  ["saves", () => import("../features/saves/Saves")],
  ["progress", () => import("../features/progress/Progress")],
  ["dictionaries", () => import("../features/dictionaries/Dictionaries")],
  ["about", () => import("../features/about/About")],
  ["privacy", () => import("../features/privacy/Privacy")],
]);

export const ONLINE_SCREENS: Screens = new Map([
  ["match", () => import("../features/match/OnlineMatch")],
  ["replay", () => import("../features/match/OnlineReview")],
  ["retry-online", () => import("../features/puzzles/retry/OnlineRetry")],
  ["join", () => import("../features/join/Join")],
  ["groups", () => import("../features/groups/Groups")],
  ["tournament", () => import("../features/groups/tournaments/page/TournamentPage")],
  ["g", () => import("../features/groups/JoinGroup")],
  ["screen", () => import("../features/groups/screen/BigScreen")],
  ["inbox", () => import("../features/inbox/Inbox")],
  ["lobby", () => import("../features/lobby/Lobby")],
  ["bots", () => import("../features/bots/Bots")],
  ["history", () => import("../features/history/History")],
  ["opponents", () => import("../features/history/Opponents")],
  ["challenge", () => import("../features/new-match/ChooseGame")],
  ["ratings", () => import("../features/ratings/Ratings")],
  ["profile", () => import("../features/profile/Profile")],
  ["account", () => import("../features/account/Account")],
  ["welcome", () => import("../features/account/Welcome")],
  ["link", () => import("../features/account/LinkDevice")],
  ["recover", () => import("../features/account/Recover")],
  ["admin", () => import("../features/admin/Admin")],
]);

/** Null if there is no screen of that name. */
export async function loadScreen(name: string) {
  const online = ONLINE_SCREENS.get(name);
  if (!online) return (await DEVICE_SCREENS.get(name)?.()) ?? null;
  // If the browser has erased its storage, a cookie brings the player back while the screen's code loads.
  const [screen] = await Promise.all([online(), restorePlayer()]);
  return screen;
}
