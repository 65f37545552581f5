// The engine's functions. Each names the data that it waits for.

import init, {
  type AiOptions,
  ai_move,
  analyse,
  defend_ending,
  ending_hint,
  endings_course,
  exercise_answers,
  exercise_due,
  type Game,
  legend_opening,
  next_puzzle,
  type Recall,
  review_move,
  turning_point,
  weekly_progress,
} from "#engine";
import { serve } from "../workers/serve";
import { loadForCourse, loadForPlay, loadForReview, loadForStudy } from "./data";

function after<Rest extends unknown[], Result>(
  load: (game: Game) => Promise<void>,
  call: (game: Game, ...rest: Rest) => Result,
): (game: Game, ...rest: Rest) => Promise<Result> {
  return (game, ...rest) => load(game).then(() => call(game, ...rest));
}

const calls = {
  prepare: loadForPlay,
  ai_move: (game: Game, options: AiOptions) =>
    loadForPlay(game, options).then(() => ai_move(game, options)),
  analyse: after(loadForStudy, analyse),
  review_move: after(loadForReview, review_move),
  turning_point: after(loadForReview, turning_point),
  exercise_answers: after(loadForReview, exercise_answers),
  defend_ending: after(loadForCourse, defend_ending),
  ending_hint: after(loadForCourse, ending_hint),
  dueDays: (exercises: Recall[][]) => exercises.map((recalls) => exercise_due(recalls)),
  weekly_progress,
  endings_course,
  next_puzzle,
  legend_opening,
};
export type EngineCalls = typeof calls;

serve(init(), calls);
