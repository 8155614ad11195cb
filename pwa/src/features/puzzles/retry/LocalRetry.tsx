import { loadSave } from "../../../hosts/local/load-save";
import { type FinishedMatch, RetryScreen } from "./RetryScreen";

async function open(id: string): Promise<FinishedMatch> {
  const { game, options, players, match } = await loadSave(id);
  return { game, options, players, record: match.record, masked: [] };
}

export default function LocalRetry({ param }: { param: string }) {
  return <RetryScreen param={param} review="review" open={open} />;
}
