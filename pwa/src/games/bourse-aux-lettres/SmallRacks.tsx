import type { View } from "../../generated/views/bourse-aux-lettres";
import { TappableWord } from "../../ui/meanings/Meanings";
import { SeatMark } from "../../ui/SeatMark";
import { say } from "./sentences";

interface SmallRackProps {
  view: View;
  seat: number;
  name: string;
}

/** Someone's letters, small, only to be read. */
function SmallRack({ view: { racks, lastDeal, passed, ruined, language }, seat, name }: SmallRackProps) {
  const rack = racks[seat] ?? "";
  const absence = ruined?.includes(seat) ? say.isOut : passed?.includes(seat) ? say.hasPassed : null;
  // A word stays in sight while the next letter is auctioned.
  const deal = lastDeal?.seat === seat && lastDeal.trade !== "purchase" ? lastDeal : null;
  return (
    <div
      class={`bourse-shelf seat-${seat} ${absence ? "absent" : ""}`}
      role="group"
      aria-label={say.rackOf(name)}
    >
      <SeatMark seat={seat} />
      {rack ? (
        Array.from(rack, (letter) => <b translate={false}>{letter}</b>)
      ) : (
        <span class="faint">{say.noLetters}</span>
      )}
      {absence && <small>{absence}</small>}
      {deal && !absence && (
        <mark translate={false}>
          {deal.trade === "deposit" ? (
            <TappableWord language={language} words={[{ text: deal.letters }]}>
              {deal.letters}
            </TappableWord>
          ) : (
            deal.letters
          )}{" "}
          +{deal.ecus}
        </mark>
      )}
    </div>
  );
}

interface SmallRacksProps {
  view: View;
  names: readonly string[];
  /** The seat whose rack is drawn large instead. */
  except: number | null;
}

/** With three or four players the racks stand side by side, so that the wheel keeps its size. */
export function SmallRacks({ view, names, except }: SmallRacksProps) {
  const seats = [...view.racks.keys()].filter((seat) => seat !== except);
  const racks = seats.map((seat) => (
    <SmallRack key={seat} view={view} seat={seat} name={names[seat] ?? ""} />
  ));
  if (view.racks.length === 2) return <>{racks}</>;
  return <div class={`bourse-shelves ${seats.length === 3 ? "three" : ""}`}>{racks}</div>;
}
