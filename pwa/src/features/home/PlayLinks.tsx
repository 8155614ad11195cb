import { useServerInfo } from "../../api/server-info";
import { hasServer } from "../../lib/deployment";
import { say as sayCommon } from "../../lib/sentences";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { say } from "./sentences";

/** The ways to play at once, with no game to set up. */
export function PlayLinks() {
  const { allowsStrangers } = useServerInfo();
  return (
    <div class="home-play">
      <Link to="/puzzles" class="button">
        <Icon name="bulb" />
        {say.puzzles}
      </Link>
      {hasServer && allowsStrangers && (
        <Link to="/lobby" class="button">
          <Icon name="search" />
          {sayCommon.findPlayer}
        </Link>
      )}
    </div>
  );
}
