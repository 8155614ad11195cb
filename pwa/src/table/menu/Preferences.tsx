import type { TableState } from "../../contracts/host";
import { type Observable, useObservable } from "../../lib/observable";
import { canFaceEachOther } from "../face-to-face";
import { say } from "../sentences";
import { faceToFace, sound, vibration } from "../settings";
import { playSound } from "../sounds";
import { Switch } from "./Switch";

function Setting({ label, setting }: { label: string; setting: Observable<boolean> }) {
  function choose(isOn: boolean) {
    setting.value = isOn;
    if (isOn) playSound("turn");
  }
  return <Switch label={label} isOn={useObservable(setting)} onChange={choose} />;
}

export function SoundSettings() {
  return (
    <>
      <Setting label={say.sound} setting={sound} />
      {"vibrate" in navigator && <Setting label={say.vibration} setting={vibration} />}
    </>
  );
}

export function Preferences({ state }: { state: TableState }) {
  return (
    <>
      {canFaceEachOther(state) && <Setting label={say.faceToFace} setting={faceToFace} />}
      <SoundSettings />
    </>
  );
}
