import { useState } from "preact/hooks";
import { Link } from "../../ui/Link";
import { OnlineLayout } from "../shared/OnlineLayout";
import { Directory } from "./Directory";
import { Ladder } from "./Ladder";
import { say } from "./sentences";
import "./bots.css";

export default function Bots({ param }: { param: string }) {
  const [game, setGame] = useState("");
  const isLadder = param === "ladder";
  const Content = isLadder ? Ladder : Directory;
  return (
    <OnlineLayout tab="lobby" title={say.title} isPublic>
      <div class="sub-tabs">
        <Link to="/bots" aria-current={isLadder ? undefined : "page"}>
          {say.directory}
        </Link>
        <Link to="/bots/ladder" aria-current={isLadder ? "page" : undefined}>
          {say.ladder}
        </Link>
      </div>
      <Content game={game} onGame={setGame} />
    </OnlineLayout>
  );
}
