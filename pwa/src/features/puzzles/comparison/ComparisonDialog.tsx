import type { ComparisonFields } from "../../../generated/puzzle-operations";
import { Dialog } from "../../../ui/Dialog";
import { say } from "./sentences";
import { describeResult, spreadRows } from "./spread";

interface ComparisonDialogProps {
  results: ComparisonFields;
  game: string;
  isLowerBetter: boolean;
  onClose: () => void;
}

export function ComparisonDialog({ results, game, isLowerBetter, onClose }: ComparisonDialogProps) {
  const rows = spreadRows(results, game);
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <Dialog title={say.title} onClose={onClose}>
      {results.groups.map(({ id, name, members }) => (
        <section key={id} class="comparison">
          <h3 translate={false}>{name}</h3>
          {members.length === 0 && <p class="faint">{say.nobodyYet}</p>}
          <dl>
            {members.map((member) => (
              <div key={member.playerId}>
                <dt translate={false}>{member.name}</dt>
                <dd>{describeResult(member, game, isLowerBetter)}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <section class="comparison">
        <h3>{say.everyone}</h3>
        <dl>
          {rows.map(({ label, count, isMine }) => (
            <div key={label} class="comparison-bar" style={{ "--share": String(count / most) }}>
              <dt>{isMine ? <b>{`${label} (${say.you})`}</b> : label}</dt>
              <dd>{count}</dd>
            </div>
          ))}
        </dl>
      </section>
      <p class="faint">{say.honour}</p>
    </Dialog>
  );
}
