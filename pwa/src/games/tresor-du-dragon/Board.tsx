import { useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type { View } from "../../generated/views/tresor-du-dragon";
import { ActionBar, BoardLayout } from "../../ui/board/BoardLayout";
import { isPreciseClick, useAim } from "../../ui/board/use-aim";
import { Button } from "../../ui/Button";
import { EncounterCard, FightCard, NamingCard } from "./Cards";
import { Castle } from "./Castle";
import { InlineDrawing } from "./drawings";
import { LatestTurns } from "./LatestTurns";
import { extentOf } from "./plan";
import { Purses, Trophies } from "./Purses";
import { say } from "./sentences";
import { Stakes } from "./Stakes";
import { useFightCard } from "./use-fight-card";

export function Board(props: BoardProps<View>) {
  const { view, sight, seat, names, canPlay, sending, play, refusal, hinted, hint, isReview } = props;
  const [tapped, setTapped] = useState<string>();
  const { aimed, pick, cancel, confirm } = useAim(props, (place) => `go ${place}`);
  const { fought, isOwn, closeCard } = useFightCard(props);
  const isOver = sight.reason !== null;
  const isToAct = sight.legalMoves.length > 0 && !fought;
  const encounter = isToAct || isReview ? view.encounter : null;
  const canWalk = isToAct && canPlay && view.phase === "moving";
  const walkMoves = sight.legalMoves.filter((move) => move.startsWith("go "));
  const destinationOf = (move: string) => move.slice("go ".length);
  const [width, height] = extentOf(view.castle);
  const buttonFor = (move: string) => ({
    disabled: !canPlay || !sight.legalMoves.includes(move),
    onClick: () => play(move),
  });

  function walk(place: string) {
    setTapped(place);
    pick?.(place, isPreciseClick());
  }

  const board = (
    <div class="castle-slate">
      <Castle
        view={isOver ? { ...view, phase: "over" } : view}
        seat={seat}
        reachable={canWalk ? walkMoves.map(destinationOf) : []}
        destination={walkMoves.filter((move) => move === sending).map(destinationOf)[0]}
        refusedPlace={refusal && canWalk ? tapped : undefined}
        aimed={aimed}
        hinted={hinted}
        goal={typeof hint?.facts.goal === "string" ? hint.facts.goal : undefined}
        onPick={canWalk ? walk : undefined}
      />
      {fought && (
        <FightCard view={view} fought={fought} isOwn={isOwn} onClose={isOver ? closeCard : undefined} />
      )}
      {encounter && <EncounterCard view={view} encounter={encounter} />}
      {isToAct && view.phase === "naming" && <NamingCard key={seat} {...props} />}
    </div>
  );

  function actions() {
    if (fought)
      return (
        <Button kind="primary" onClick={closeCard}>
          {say.carryOn}
        </Button>
      );
    if (encounter)
      return (
        <>
          <Button kind="primary" {...buttonFor("fight")}>
            {say.fight}
          </Button>
          {view.knights[encounter.seat]?.hasSpell && (
            <Button {...buttonFor("sleep")}>
              <InlineDrawing of="spell" />
              {say.sleep}
            </Button>
          )}
          <Button {...buttonFor("refuse")}>{say.refuse}</Button>
        </>
      );
    if (aimed)
      return (
        <>
          <Button icon="close" label={say.stayHere} onClick={cancel} />
          <Button kind="primary" onClick={confirm}>
            {say.go}
          </Button>
        </>
      );
    return (["sword", "spell"] as const).map((item) => (
      <Button key={item} label={say.buy[item](view[`${item}Price`])} {...buttonFor(`buy ${item}`)}>
        <InlineDrawing of={item} />
        {say.wares[item]}
        <span class="price">
          {view[`${item}Price`]}
          <InlineDrawing of="coin" />
        </span>
      </Button>
    ));
  }

  return (
    <BoardLayout board={board} ratio={width / height}>
      <div class="castle-controls">
        {view.gamble ? (
          <Stakes view={view} gamble={view.gamble} />
        ) : (
          <>
            {isOver ? <Trophies view={view} names={names} /> : <Purses view={view} />}
            <LatestTurns view={view} names={names} />
          </>
        )}
        {seat !== null && !isReview && <ActionBar>{actions()}</ActionBar>}
      </div>
    </BoardLayout>
  );
}
