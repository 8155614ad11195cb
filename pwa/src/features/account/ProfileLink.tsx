import { PathIcon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { say } from "./sentences";

const CHART_ICON = "M4 4v16h16M7.5 15l4-5 3 3 5-7";

export function ProfileLink() {
  return (
    <Link to="/profile" class="button">
      <PathIcon path={CHART_ICON} />
      {say.seeProfile}
    </Link>
  );
}
