import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { say } from "./sentences";

export function PuzzlesLink() {
  return (
    <Link to="/puzzles" class="button home-puzzles">
      <Icon name="bulb" />
      <span>{say.puzzles}</span>
      <Icon name="next" />
    </Link>
  );
}
