import { BASE } from "./base-path";
import { pathFrom } from "./paths";

/** False in a copy written by `ardoise export-app`, which a static host serves: it has no online play. */
export const hasServer = document.querySelector("meta[name=ardoise-static]") === null;

/**
 * The browser's address for a path of the app. A static host has a file for each screen and each game, but
 * none for a save or a puzzle, so there its id goes after a "#".
 */
export function addressOf(path: string): string {
  const address = hasServer
    ? path
    : path.replace(/^(\/(?:local|puzzles|retry|review)\/)([^?]+)(.*)/, "$1$3#$2");
  return BASE + address.slice(1);
}

/** The whole link to a path of the app, to send to someone. */
export const linkTo = (path: string) => location.origin + addressOf(path);

/** The path of the app that the browser's address stands for. */
export function pathInAddressBar(): string {
  const opened = location.pathname.slice(BASE.length);
  return pathFrom(/^(local|puzzles|retry|review)\/$/.test(opened) ? opened + location.hash.slice(1) : opened);
}
