import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { PuzzleResult } from "#engine";
import { useEngine } from "../engine/useEngine";
import { words } from "../i18n/text";
import { NAMED_LEVELS } from "../storage/schemas";
import { Choice } from "../ui/Choice";
import { VariantChoice } from "../ui/choices";
import { Failure } from "../ui/Failure";
import { LinkError, oneOf, variantOf } from "../ui/links";
import type { ScreenProps } from "../ui/Page";
import { TopBar } from "../ui/Page";
import { replaceAddress, route } from "../ui/router";
import { text as uiText } from "../ui/text";
import { dateOf, dayOf, useToday } from "../ui/today";
import { useAnswer } from "../ui/useAnswer";
import { addAttempts, attempts, bestLeft } from "./attempts";
import { dailyPuzzle, type ListedPuzzle, nextPuzzle, type PuzzleLevel } from "./collection";
import { INDEX, loadPuzzle } from "./files";
import { Heading } from "./Heading";
import { PuzzleList } from "./PuzzleList";
import { PuzzleView } from "./PuzzleView";
import { addPuzzleProgress, puzzleProgress } from "./progress";
import { text } from "./text";
import "./puzzles.css";

/** The next puzzle follows so many of the latest attempts. */
const RECENT_ATTEMPTS = 30;

type PuzzleSet = "daily" | PuzzleLevel;

/** `?puzzle=ID` opens that puzzle, `?level=` its first unsolved one, and neither the daily one. */
export function PuzzleScreen({ params }: ScreenProps): JSX.Element {
  const today = useToday();
  const day = dateOf(today);
  const engine = useEngine();
  const skipped = useRef(new Set<ListedPuzzle>());
  const variant = variantOf(params);
  const id = params.get("puzzle")?.trim().toLowerCase();
  const level = oneOf(params, "level", NAMED_LEVELS);
  const tally = puzzleProgress.value[variant];

  const atLevel = (chosen: PuzzleLevel, of = variant) =>
    INDEX[of].filter((puzzle) => puzzle.level === chosen);
  const daily = useMemo(() => {
    const isNew = (known: string) =>
      attempts.value.some((one) => one.id === known && dayOf(one.at) === today);
    // On a player's first day, the daily puzzle is an easy one.
    return dailyPuzzle(tally.solved.every(isNew) ? atLevel("easy") : INDEX[variant], day);
  }, [variant, day]);
  // Solving changes which puzzle is the first unsolved, and must not change the one on the board.
  const wanted = useMemo(() => {
    if (id) return INDEX[variant].find((known) => known.id === id);
    return level ? nextPuzzle(atLevel(level), tally.solved) : daily;
  }, [variant, id, level, id || level ? undefined : daily]);
  if (!wanted) throw new LinkError(text().unknownPuzzle(id ?? "", words().variant[variant]));
  const set: PuzzleSet = id || level ? wanted.level : "daily";

  // The last puzzle stays until the next one's level has come, so the focus is not dropped.
  const { value: shown, error } = useAnswer(async () => {
    const puzzle = await loadPuzzle(variant, wanted);
    return { variant, listed: wanted, puzzle, isDaily: set === "daily" };
  }, [wanted, set]);
  if (error) return <Failure title={uiText().screenFailed} cause={uiText().downloadAdvice} retry />;
  if (!shown) return <main class="loading">{words().loading}</main>;

  const puzzle = shown.listed;
  const peers = atLevel(puzzle.level, shown.variant);
  const open = (chosen: ListedPuzzle | undefined, of = variant, within = level) =>
    replaceAddress({ mode: "puzzles", variant: of, level: chosen && within, puzzle: chosen?.id });
  const openSet = (chosen: PuzzleSet, of = variant) => {
    const { solved } = puzzleProgress.value[of];
    if (chosen === "daily") open(undefined, of);
    else open(nextPuzzle(atLevel(chosen, of), solved), of, chosen);
  };
  /** A level that the player chose is kept until it is all solved. */
  const openNext = async () => {
    if (puzzle !== wanted) return;
    const { visit, params: asked } = route.peek();
    const isOpen = (other: ListedPuzzle) => other !== puzzle && !tally.solved.includes(other.id);
    const within = level && peers.some(isOpen) ? level : undefined;
    const offered = within ? peers : INDEX[variant];
    const recent = attempts.value.slice(-RECENT_ATTEMPTS);
    // Only the latest attempt is sure to rest, so any other puzzle could be chosen again at once.
    if (recent.at(-1)?.id !== puzzle.id) skipped.current.add(puzzle);
    const fresh = offered.filter((other) => !skipped.current.has(other));
    const chosen = await engine
      .call("next_puzzle", [fresh, tally.solved, recent])
      .catch(console.warn);
    if (route.peek().visit !== visit || route.peek().params !== asked) return;
    const next = offered.find((other) => other.id === chosen);
    replaceAddress({
      mode: "puzzles",
      variant,
      level: within,
      puzzle: (next ?? nextPuzzle(offered, tally.solved, puzzle))?.id,
    });
  };
  const earns = bestLeft(puzzle.id, today);
  const record = (result: PuzzleResult, isSolved: boolean) => {
    addAttempts([{ id: puzzle.id, at: Date.now(), result }]);
    const earned = bestLeft(puzzle.id, dayOf());
    if (!isSolved || earned === "shown") return;
    const solved = [puzzle.id];
    const days = puzzle === daily && today === dayOf() ? [day] : [];
    addPuzzleProgress({
      [shown.variant]: { solved, flawless: earned === "flawless" ? solved : [], days },
    });
  };

  return (
    <main class="puzzles board-screen">
      <TopBar title={text().title} variant={variant} />
      <Heading puzzle={puzzle} peers={peers} tally={tally} day={shown.isDaily ? day : undefined}>
        {!shown.isDaily && (
          <PuzzleList
            puzzles={peers}
            current={puzzle}
            tally={tally}
            onOpen={(chosen) => open(chosen, shown.variant)}
          />
        )}
      </Heading>
      <PuzzleView
        variant={shown.variant}
        puzzle={shown.puzzle}
        earns={earns}
        onResult={record}
        onNext={openNext}
      />
      <div class="puzzle-sets">
        <Choice<PuzzleSet>
          label={text().set}
          hideLabel
          options={[
            { value: "daily", label: text().daily },
            ...NAMED_LEVELS.map((value) => ({ value, label: words().level[value] })),
          ]}
          value={set}
          onChange={(chosen) => openSet(chosen)}
        />
        <VariantChoice hideLabel value={variant} onChange={(chosen) => openSet(set, chosen)} />
      </div>
    </main>
  );
}
