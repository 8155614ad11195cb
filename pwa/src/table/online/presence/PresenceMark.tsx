import type { Player } from "../../../contracts/host";
import { say } from "./sentences";
import "./presence.css";

/** On another player's seat: a full dot while they are connected, and a ring while they are not. */
export function PresenceMark({ of: presence }: { of: Player["presence"] }) {
  if (!presence) return null;
  const label = presence.isConnected ? say.connected : say.disconnected;
  return <span class={`presence-mark ${presence.isConnected ? "" : "away"}`} role="img" aria-label={label} />;
}
