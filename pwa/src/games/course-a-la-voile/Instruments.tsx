import type { View } from "../../generated/views/course-a-la-voile";
import { Die } from "../../ui/board/Die";
import { Buoy } from "./art";
import type { Racer, Route } from "./hexes";
import { say } from "./sentences";

export function warningFor(route: Route, racer: Racer | undefined): string | undefined {
  if (racer && (route.faults > racer.faults || route.gatesPassed < racer.gatesPassed)) return say.wrongWay;
  return route.isDeadEnd ? say.deadEnd : undefined;
}

interface InstrumentsProps {
  view: View;
  /** The seat that rolled. */
  mover: number;
  /** The boat whose course is shown. */
  racer: Racer | undefined;
  plan: Route | undefined;
}

/** The roll and the speed that it gave, then what comes next: the gate, or what the planned move leads to. */
export function Instruments({ view, mover, racer, plan }: InstrumentsProps) {
  const speed = view.boats[mover]?.speed;
  return (
    <div class="regatta-instruments">
      <p class="unseen" aria-live="polite">
        {say.windFrom(say.compass[view.wind])}
      </p>
      {(view.roll !== null || view.winds) && speed !== undefined && (
        <div class={`regatta-roll seat-${mover}`}>
          {view.roll !== null && <Die key={view.turns} face={view.roll} />}
          <p>
            {say.speed} <b>{speed}</b>
          </p>
        </div>
      )}
      <div class="regatta-next" aria-live="polite">
        {plan ? <Forecast view={view} plan={plan} racer={racer} /> : <NextGate view={view} racer={racer} />}
      </div>
    </div>
  );
}

function outcomeOf({ winds, turns, gates }: View, plan: Route, racer: Racer | undefined): string {
  if (winds && racer && plan.gatesPassed > racer.gatesPassed) return say.roundsTheBuoy;
  if (winds?.length === turns + 1) return say.fallsShort;
  return plan.gatesPassed > gates.length ? say.finish : say.nextSpeed(plan.speed);
}

function Forecast({ view, plan, racer }: { view: View; plan: Route; racer: Racer | undefined }) {
  const warning = warningFor(plan, racer);
  const isFinish = plan.gatesPassed > view.gates.length;
  return (
    <p>
      <span class="unseen">{`${plan.bow}, ${say.heading(say.compass[plan.heading])}. `}</span>
      {warning ? <span class="fault">{warning}</span> : outcomeOf(view, plan, racer)}
      <small>{warning ? say.tryElsewhere : !isFinish && !view.winds && say.ifWindHolds}</small>
    </p>
  );
}

function NextGate({ view, racer }: { view: View; racer: Racer | undefined }) {
  if (!racer) return <p>{say.behindTheLine}</p>;
  const gate = view.gates.find(({ number }) => number === Math.abs(racer.nextGate ?? 0));
  if (!gate) return null;
  const isLine = gate === view.gates.at(-1);
  if (racer.faults > 0) {
    return (
      <p>
        <span class="fault">{say.turnBack}</span>
        <small>{isLine ? say.recrossLine : say.recrossRay(gate.number)}</small>
      </p>
    );
  }
  if (isLine) return <p>{racer.gatesPassed === 0 ? say.crossStart : say.crossFinish}</p>;
  return (
    <>
      <svg viewBox="-23 -23 46 46" aria-hidden="true">
        <Buoy gate={gate} />
      </svg>
      <p>
        {say.buoy(gate.number)}
        <small>{say.keep[gate.arrow]}</small>
      </p>
    </>
  );
}
