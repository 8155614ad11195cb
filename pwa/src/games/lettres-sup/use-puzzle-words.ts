import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/lettres-sup";
import { useDraft } from "../../ui/board/use-draft";

type Texts = Partial<Record<string, string>>;

/** This close to the end of the time, every key is sent at once, so that a last word needs no Enter. */
const LAST_MOMENTS_MS = 2000;

const moveFor = (place: string, text: string) =>
  `write ${place} ${text.replace(/[;\p{C}]/gu, " ")}`.trimEnd();

/** The words of a puzzle's sheet. The core marks each one as it is sent, and keeps only those that are right. */
export function usePuzzleWords({ view, play, clock, refusal, clearRefusal }: BoardProps<View>) {
  /** What is typed, and not accepted yet. */
  const [typed, setTyped] = useDraft<Texts>("typed", () => ({}));
  const [refused, setRefused] = useState<Texts>({});
  const latest = useRef({ typed, refused, play });
  latest.current = { typed, refused, play };
  /** Enter moves the focus, and leaving a field sends it too. */
  const onTheirWay = useRef(new Set<string>());

  function change(place: string, text: string | undefined) {
    latest.current.typed = { ...latest.current.typed, [place]: text };
    setTyped(latest.current.typed);
  }

  function type(place: string, text: string) {
    if (refusal?.facts.place === place) clearRefusal();
    change(place, text);
  }

  async function send(place: string) {
    const text = latest.current.typed[place];
    if (text === undefined || text === latest.current.refused[place]) return;
    const move = moveFor(place, text);
    if (onTheirWay.current.has(move)) return;
    onTheirWay.current.add(move);
    const isAccepted = await play(move);
    onTheirWay.current.delete(move);
    if (!isAccepted) setRefused((before) => ({ ...before, [place]: text }));
    else if (latest.current.typed[place] === text) change(place, undefined);
  }

  const { endsAt } = view;
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setTimeout(
      () => {
        for (const [place, text] of Object.entries(typed))
          if (text?.trim()) void latest.current.play(moveFor(place, text), { isQuiet: true });
      },
      endsAt - LAST_MOMENTS_MS - clock(),
    );
    return () => clearTimeout(timer);
    // eslint-disable-next-line hooks/exhaustive-deps -- the draft is a new object at each render
  }, [endsAt, clock, JSON.stringify(typed)]);

  function cellAt(place: string) {
    const accepted = view.draft?.words.find((word) => word.place === place)?.text;
    const text = typed[place];
    return {
      text: text ?? accepted ?? "",
      isRight: text === undefined && accepted !== undefined,
      isWrong: text !== undefined && text === refused[place],
    };
  }

  return { cellAt, type, send };
}
