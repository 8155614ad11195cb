import { useLayoutEffect } from "preact/hooks";
import { Observable } from "./observable";

/** How many dialogs are open that another player must not be able to close, by sending this phone elsewhere. */
export const reasonsToStay = new Observable(0);

/** While the component is shown, the app goes to no other page by itself. */
export function useStayOnPage(): void {
  useLayoutEffect(() => {
    reasonsToStay.value += 1;
    return () => void (reasonsToStay.value -= 1);
  }, []);
}
