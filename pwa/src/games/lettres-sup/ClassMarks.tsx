import type { ComponentChildren } from "preact";
import type { BoardProps } from "../../contracts/game";
import type { LettresSupMarking as Marking, View } from "../../generated/views/lettres-sup";
import { CapitalLetter } from "../../ui/board/CapitalLetter";
import { SeatMark } from "../../ui/SeatMark";
import { readableBallots } from "./ballots";
import { isBlot } from "./Blot";
import { Category } from "./Category";
import { Countdown } from "./Countdown";
import { Jury } from "./Jury";
import { describeProgress, hasHiddenWords, MarkedWord } from "./MarkedWord";
import { say } from "./sentences";
import { rowsOf } from "./SideBySide";
import { type UnmarkedProps, UnmarkedWord } from "./Unmarked";
import type { Voting } from "./use-voting";

/** The clock spins the wheel for a player who does not. Its countdown shows only near the end. */
const SPIN_WARNING_SECONDS = 20;

function Heading({
  letter,
  title,
  children,
}: {
  letter: string;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <header class="school-heading">
      <b class="school-letter">
        <CapitalLetter letter={letter} />
      </b>
      <h2>{title}</h2>
      {children}
    </header>
  );
}

interface ReportProps {
  author: number;
  name: string;
  /** Its place in the list, which sets when it appears. */
  row: number;
  caption?: string;
  steps?: ComponentChildren;
  children: ComponentChildren;
}

/** One player's name, then their words. */
function Report({ author, name, row, caption, steps, children }: ReportProps) {
  return (
    <li class={`school-report seat-${author}`} style={{ "--row": String(row) }}>
      <h3>
        <span class="school-author">
          <SeatMark seat={author} />
          <bdi translate={false}>{name}</bdi>
        </span>
        {caption && <small key={caption}>{caption}</small>}
      </h3>
      {steps}
      <ul class="bare">{children}</ul>
    </li>
  );
}

/** A dash for each class: pale if it was passed before, bold if this letter passed it. */
function Steps({ count, before, after }: { count: number; before: number; after: number }) {
  const classOf = (step: number) => (step >= after ? "" : step < before ? "is-passed" : "is-gained");
  return (
    <div class="school-steps" aria-hidden="true">
      {Array.from({ length: count }, (_, step) => (
        <i class={classOf(step)} style={{ "--step": String(step - before) }} />
      ))}
    </div>
  );
}

interface ClassMarksProps extends BoardProps<View> {
  marking: Marking;
  voting: Voting;
}

/** The marks of three or more: the words to vote on, then every sheet, one's own first and then the best. */
export function ClassMarks({ marking: { letter, sheets }, ...props }: ClassMarksProps) {
  const { view, sight, seat, names, clock, isReview, isTextMasked } = props;
  const isOver = sight.reason !== null;
  const ballots = isOver ? [] : readableBallots(view);
  const rows = new Map(rowsOf(view).map((row) => [row.place, row]));
  const ordered = [...sheets.entries()].sort(
    ([one, first], [other, second]) =>
      Number(other === seat) - Number(one === seat) || second.after - first.after,
  );
  const isSpinDue = view.phase === "drawing" && !isOver && !isReview;
  const juryTitle = seat === null || isReview ? say.juryVotes : say.jury;
  return (
    <div
      class="school-sheet school-class-marks slate"
      role="region"
      aria-label={say.sheets(letter)}
      tabIndex={0}
    >
      <Heading letter={letter} title={ballots.length ? juryTitle : say.reports}>
        {isSpinDue && <Countdown clock={clock} until={view.endsAt} from={SPIN_WARNING_SECONDS} />}
      </Heading>
      {ballots.length > 0 && (
        <>
          <Jury {...props} ballots={ballots} />
          <h2>{say.reports}</h2>
        </>
      )}
      <ul class="school-reports bare">
        {ordered.map(([author, sheet], row) => (
          <Report
            key={author}
            author={author}
            name={names[author] ?? ""}
            row={row}
            caption={describeProgress(sheet, view)}
            steps={<Steps count={view.ladder.length} before={sheet.before} after={sheet.after} />}
          >
            {sheet.answers.map((answer) => {
              const { category = "", rung = 0 } = rows.get(answer.place) ?? {};
              return (
                <li key={answer.place}>
                  <Category name={category} isPictureOnly />
                  <MarkedWord
                    answer={answer}
                    category={category}
                    language={view.language}
                    isKept={rung < sheet.after}
                  />
                </li>
              );
            })}
            {sheet.answers.length === 0 && (
              <li class="school-reason">{sheet.hasStoppedBlank ? say.stoppedBlank : say.nothingWritten}</li>
            )}
          </Report>
        ))}
      </ul>
      {hasHiddenWords(sheets, isTextMasked) && <p class="school-note">{say.whyBlots}</p>}
    </div>
  );
}

/** For a review: the sheets of three or more while they are being written. */
export function ClassUnmarked({ view, names, children }: UnmarkedProps) {
  const letter = view.wheel.letter ?? "";
  const categories = new Map(rowsOf(view).map(({ place, category }) => [place, category]));
  const hasBlot = view.pupils.some(({ words }) => words?.some(({ text }) => isBlot(text)));
  return (
    <div class="school">
      <div
        class="school-sheet school-class-marks slate"
        role="region"
        aria-label={say.letter(letter)}
        tabIndex={0}
      >
        <Heading letter={letter} title={say.beingWritten} />
        <ul class="school-reports bare">
          {view.pupils.map(({ words }, author) => (
            <Report key={author} author={author} name={names[author] ?? ""} row={0}>
              {words?.map(({ place, text }) => (
                <li key={place}>
                  <Category name={categories.get(place) ?? ""} isPictureOnly />
                  <UnmarkedWord text={text} category={categories.get(place) ?? ""} language={view.language} />
                </li>
              ))}
            </Report>
          ))}
        </ul>
        {hasBlot && <p class="school-note">{say.whyBlots}</p>}
      </div>
      {children}
    </div>
  );
}
