import { batch, computed, signal } from "@preact/signals";
import type { MoveReview } from "#engine";
import { newStudy } from "../library/store";
import type { Place } from "../link";
import { pdnDate } from "../tags";
import {
  addLine,
  amend,
  cut,
  type GameTree,
  gameAt,
  lineAfter,
  playable,
  promote,
  type Step,
  type StepId,
  stepAt,
} from "../tree";
import { Keeper } from "./keeper";
import { text } from "./text";

/** One of the two lines that explain a fault, while it is being played through. */
export interface Guide {
  fault: StepId;
  line: "played" | "best";
  steps: StepId[];
}

/** The tree on the analysis board, and where in it the player is. */
export class AnalysisBoard {
  readonly tree;
  readonly at;
  readonly keeper;
  readonly guide = signal<Guide | null>(null);
  /** While presses draw arrows: the start of the one that is half drawn. */
  readonly drawing = signal<{ from: string | undefined } | null>(null);

  readonly step = computed(() => stepAt(this.tree.value, this.at.value));
  readonly mainLine = computed(() => lineAfter(this.tree.value));
  /** The step whose fault is being explained. */
  readonly fault = computed(
    () => this.guide.value?.fault ?? (this.isExplained(this.at.value) ? this.at.value : undefined),
  );
  /** Where a step forward leads. */
  readonly ahead = computed(() => {
    const { next } = this.step.value;
    return next.find((id) => this.guide.value?.steps.includes(id)) ?? next[0];
  });
  /** The moves to a step never change, so new notes elsewhere do not make a new game. */
  readonly judged = computed(() =>
    gameAt({ ...this.tree.peek(), rules: this.rules.value }, this.at.value),
  );
  /** The same, without a draw by rule, which is noted and stops nothing. */
  readonly game = computed(() => playable(this.judged.value));
  private readonly rules = computed(() => this.tree.value.rules);

  constructor({ tree, at }: Place) {
    this.tree = signal<GameTree>(tree);
    this.at = signal(at);
    this.keeper = new Keeper(tree.saved);
  }

  isExplained(id: StepId): boolean {
    const tree = this.tree.value;
    return id === tree.turningPoint || Boolean(stepAt(tree, id).review?.fault);
  }

  goTo(id: StepId | undefined): void {
    if (id === undefined) return;
    batch(() => {
      if (!this.guide.value?.steps.includes(id)) this.guide.value = null;
      this.at.value = id;
    });
  }

  goToEnd(): void {
    this.goTo(this.guide.value?.steps.at(-1) ?? lineAfter(this.tree.value, this.at.value).at(-1));
  }

  play(notation: string): void {
    const [tree, [id]] = addLine(this.tree.value, this.at.value, [notation]);
    batch(() => {
      this.edit(tree);
      this.goTo(id);
    });
  }

  /** Enters a line that explains a fault, at the first move that the player has not seen. */
  show(fault: StepId, line: Guide["line"]): void {
    const { parent, review } = stepAt(this.tree.value, fault);
    const [tree, steps] = addLine(this.tree.value, parent, review?.[line].moves ?? []);
    batch(() => {
      this.tree.value = tree;
      this.guide.value = { fault, line, steps };
      this.goTo(steps[line === "played" ? 1 : 0]);
    });
  }

  leaveGuide(): void {
    const fault = this.guide.value?.fault;
    batch(() => {
      this.guide.value = null;
      this.goTo(fault);
    });
  }

  record(id: StepId, review: MoveReview, change?: Pick<GameTree, "turningPoint">): void {
    this.tree.value = { ...amend(this.tree.value, id, { review }), ...change };
  }

  promote(): void {
    this.edit(promote(this.tree.value, this.at.value));
  }

  cut(): void {
    const { parent } = this.step.value;
    batch(() => {
      this.edit(cut(this.tree.value, this.at.value));
      this.guide.value = null;
      this.at.value = parent;
    });
  }

  annotate(notes: Pick<Step, "comment" | "mark" | "glyphs" | "arrows">): void {
    this.keep(amend(this.tree.value, this.at.value, notes));
  }

  describe(change: Partial<Pick<GameTree, "tags" | "rules">>): void {
    this.keep({ ...this.tree.value, ...change });
  }

  /** The turning point was the loser's, so it goes, from the kept review too. */
  setResult(result: GameTree["result"]): void {
    this.keep({ ...this.tree.value, result, turningPoint: undefined });
    this.keeper.saveReview(this.tree.value);
  }

  setDrawing(isOn: boolean): void {
    this.drawing.value = isOn ? { from: undefined } : null;
  }

  /** Takes one end of an arrow, and returns what to tell a screen reader. */
  drawTo(to: string): string {
    const from = this.drawing.value?.from;
    this.drawing.value = { from: from === undefined ? to : undefined };
    if (from === undefined) return text().arrowFrom(to);
    if (from === to) return "";
    const { arrows = [] } = this.step.value;
    const others = arrows.filter((arrow) => arrow.from !== from || arrow.to !== to);
    const isNew = others.length === arrows.length;
    this.annotate({ arrows: isNew ? [...arrows, { from, to }] : others });
    return isNew ? text().arrow(from, to) : text().arrowRemoved;
  }

  /** Moves alone may be idle tries. Whatever is written on a board makes it a study. */
  keep(tree: GameTree = this.tree.value): void {
    const tags = { Date: pdnDate(Date.now()), ...tree.tags };
    this.edit(tree.source ? tree : { ...tree, tags, source: newStudy() });
    if (!tree.source) this.keeper.saveReview(this.tree.value);
  }

  private edit(tree: GameTree): void {
    if (tree === this.tree.value) return;
    this.tree.value = tree;
    this.keeper.saveEdit(tree);
  }
}
