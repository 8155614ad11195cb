import { useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { deviceTimeZone, followTravel } from "../../../api/time-zone";
import {
  ClearQuietHours,
  MoveQuietHours,
  type OwnQuietHours,
  ReadQuietHours,
  SetQuietHours,
} from "../../../generated/player-operations";
import { Button } from "../../../ui/Button";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { ListStatus } from "../../shared/ListStatus";
import { say } from "./sentences";
import { type Setting, useSetting } from "./use-setting";
import "../../../ui/fields.css";
import "./time-off.css";

const SUGGESTED_HOURS = { start: "21:00", end: "07:00" };

async function readQuietHours(): Promise<OwnQuietHours> {
  await followTravel();
  return callApi(ReadQuietHours, {});
}

/** "America/New_York" is "New York". */
const cityOf = (timeZone: string) => timeZone.replace(/.*\//, "").replaceAll("_", " ");

function TimeField({
  label,
  time,
  onChange,
}: {
  label: string;
  time: string;
  onChange: (time: string) => void;
}) {
  return (
    <label class="time-off-field">
      {label}
      <input
        class="field"
        type="time"
        required
        value={time}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function QuietHoursForm({ value: { hours }, isBusy, error, change }: Setting<OwnQuietHours>) {
  const [typed, setTyped] = useState<Partial<typeof SUGGESTED_HOURS>>({});
  const { start, end } = { ...(hours ?? SUGGESTED_HOURS), ...typed };
  const timeZone = deviceTimeZone();
  // Once what was typed is saved, the fields follow the server again.
  if ((typed.start ?? typed.end) && start === hours?.start && end === hours.end) setTyped({});

  function submit(event: Event) {
    event.preventDefault();
    // New hours stay in the zone that the screen names.
    const chosen = { start, end, timeZone: hours?.timeZone ?? timeZone };
    change(
      () => callApi(SetQuietHours, chosen),
      (saved) => saved.hours?.start === start && saved.hours.end === end,
    );
  }

  function moveHere() {
    change(
      () => callApi(MoveQuietHours, { timeZone }),
      (saved) => saved.hours?.timeZone === timeZone,
    );
  }

  function turnOff() {
    change(
      () => callApi(ClearQuietHours, {}),
      (saved) => !saved.hours,
    );
  }

  return (
    <form class="stack" onSubmit={submit}>
      <p role="status">{hours ? <b>{say.quiet.on(hours.start, hours.end)}</b> : say.quiet.off}</p>
      <div class="quiet-times">
        <TimeField
          label={say.quiet.from}
          time={start}
          onChange={(time) => setTyped({ ...typed, start: time })}
        />
        <TimeField label={say.quiet.to} time={end} onChange={(time) => setTyped({ ...typed, end: time })} />
      </div>
      <Button disabled={isBusy || (start === hours?.start && end === hours.end)}>
        {hours ? say.quiet.save : say.quiet.turnOn}
      </Button>
      <ErrorMessage>{error}</ErrorMessage>
      <p class="faint">{say.quiet.about}</p>
      <p class="faint">{say.quiet.zone(cityOf(hours?.timeZone ?? timeZone))}</p>
      {hours && hours.timeZone !== timeZone && (
        <Button disabled={isBusy} onClick={moveHere}>
          {say.quiet.useThisZone(cityOf(timeZone))}
        </Button>
      )}
      {hours && (
        <Button disabled={isBusy} onClick={turnOff}>
          {say.quiet.turnOff}
        </Button>
      )}
    </form>
  );
}

export function QuietHours() {
  const { request, setting } = useSetting(readQuietHours);
  return (
    <section class="card stack" aria-label={say.quiet.title}>
      <h2>{say.quiet.title}</h2>
      {setting ? <QuietHoursForm {...setting} /> : <ListStatus of={request} />}
    </section>
  );
}
