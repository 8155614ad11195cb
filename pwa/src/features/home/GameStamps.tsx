import { progress } from "../../hosts/progress/store";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { Stamp } from "../../ui/Stamp";
import { say } from "./sentences";
import "./game-stamps.css";

export function GameStamps({ game }: { game: string }) {
  const stamps = useObservable(progress).games[game]?.stamps ?? [];
  if (stamps.length === 0) return null;
  return (
    <span
      class="shelf-stamps"
      role="img"
      aria-label={say.beaten(stamps.map((level) => sayCommon.bots[level]))}
    >
      {stamps.map((level) => (
        <Stamp level={level} />
      ))}
    </span>
  );
}
