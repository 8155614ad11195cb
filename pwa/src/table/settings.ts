import { Observable } from "../lib/observable";
import { deviceStorage } from "../lib/storage";

/** The player's choice is kept on the device. */
function setting(name: string, byDefault = false): Observable<boolean> {
  const chosen = new Observable(deviceStorage.get(name, byDefault));
  chosen.watch((isOn) => {
    if (isOn !== deviceStorage.get(name, byDefault)) deviceStorage.set(name, isOn);
  });
  return chosen;
}

export const sound = setting("sound");
export const vibration = setting("vibration");
export const ringsWhenCalled = setting("rings-when-called", true);
export const faceToFace = setting("face-to-face");
