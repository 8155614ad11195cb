import { Button } from "../../../../ui/Button";
import { say } from "../sentences";
import "./pager.css";

interface PagerProps {
  /** From 0. */
  page: number;
  count: number;
  text: string;
  onChange: (page: number) => void;
}

/** Steps through rounds or columns, since a phone has room for only a few. */
export function Pager({ page, count, text, onChange }: PagerProps) {
  return (
    <div class="tournament-pager">
      <Button icon="back" label={say.earlier} disabled={page <= 0} onClick={() => onChange(page - 1)} />
      <p role="status">{text}</p>
      <Button icon="next" label={say.later} disabled={page >= count - 1} onClick={() => onChange(page + 1)} />
    </div>
  );
}
