import { gameName, GAMES } from "../../games/registry";
import { say } from "./sentences";
import "../../ui/fields.css";

interface GameSelectProps {
  game: string;
  /** For a form that has several. */
  label?: string;
  /** The name of the empty choice, where there is one. */
  any?: string;
  onChange: (game: string) => void;
}

export function GameSelect({ game, label = say.game, any, onChange }: GameSelectProps) {
  return (
    <select
      class="field"
      aria-label={label}
      value={game}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {any && <option value="">{any}</option>}
      {GAMES.map((gameInfo) => (
        <option value={gameInfo.id}>{gameName(gameInfo)}</option>
      ))}
    </select>
  );
}
