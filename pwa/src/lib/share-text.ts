export type ShareOutcome = "shared" | "copied" | "cancelled" | "failed";

/** The only way to copy on a plain-HTTP address. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  // Outside an open dialog, nothing can be selected.
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- see above
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

/** Opens the device's share sheet or, without one, copies the text. Call it straight from a tap. */
export async function shareText(text: string): Promise<ShareOutcome> {
  if ("share" in navigator) {
    try {
      await navigator.share({ text });
      return "shared";
    } catch (failure) {
      // The second name is for a tap that comes while the sheet is still open.
      const name = failure instanceof DOMException ? failure.name : "";
      if (["AbortError", "InvalidStateError"].includes(name)) return "cancelled";
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return copyBySelection(text) ? "copied" : "failed";
  }
}
