import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Ending, Standing } from "#engine";
import { type Game, history, layout, new_game, play, undo } from "#rules";
import { explain } from "../i18n/errors";
import { words } from "../i18n/text";
import { opposite } from "../play/session";
import { describeEnding, describeMove } from "../play/speech";
import { text as playText } from "../play/text";
import { announce } from "../ui/announce";
import { Failure } from "../ui/Failure";
import { Tool } from "../ui/Icon";
import { remember, remembered } from "../ui/router";
import { playSound } from "../ui/sound";
import { text as appText } from "../ui/text";
import { useAnswer } from "../ui/useAnswer";
import type { CoachProps } from "./CoachHome";
import { PracticeLayout, type Status } from "./PracticeLayout";
import { addCoaching } from "./record";
import { text } from "./text";

export function EndingScreen(props: CoachProps & { name: string }): JSX.Element {
  const course = useAnswer(() => props.engine.call("endings_course", [props.variant]), []);
  if (course.isStale) return <main class="loading">{words().loading}</main>;
  const ending = course.value?.find(({ name }) => name === props.name);
  if (ending) return <PlayedEnding {...props} ending={ending} />;
  const cause = course.value ? appText().badParameter("ending", props.name) : explain(course.error);
  return <Failure title={text().endings} cause={cause} />;
}

/** The defence answers each move, unless that has given the win away. */
function PlayedEnding({ engine, variant, ending }: CoachProps & { ending: Ending }): JSX.Element {
  const begin = (moves: string[] = []) =>
    new_game({ variant, rules: "tournament", fen: ending.fen, moves });
  const [game, setGame] = useState(() => begin(remembered().moves as string[] | undefined));
  const [standing, setStanding] = useState<Standing>();
  // An object of its own for each press, so that a hint that failed is asked for again.
  const [hinted, setHinted] = useState<{ game: Game }>();
  const [restingFen, setRestingFen] = useState<string>();
  const side = begin().turn;
  const isOurs = game.turn === side;

  const show = (next: Game) => {
    setGame(next);
    remember({ moves: next.moves });
    const last = next.moves.length > game.moves.length && history(next).at(-1);
    if (last) announce(describeMove(last.move, opposite(next.turn)));
  };
  const defence = useAnswer(
    async () => (isOurs ? null : engine.call("defend_ending", [game])),
    [game],
  );
  const hint = useAnswer(async () => hinted && engine.call("ending_hint", [hinted.game]), [hinted]);
  const answer = defence.isStale ? undefined : defence.value;
  const isGivenAway = answer?.standing === "drawn" || answer?.standing === "lost";
  useEffect(() => {
    if (!answer) return;
    setStanding(answer.standing);
    if (answer.reply && !isGivenAway && restingFen === game.fen) show(play(game, answer.reply));
  }, [answer, restingFen]);
  const isWon = game.outcome?.winner === side;
  useEffect(() => {
    if (!isWon) return;
    playSound("win");
    addCoaching({ endings: [`${variant}/${ending.name}`] });
  }, [isWon]);

  const goBack = (plies: number) => {
    setStanding(undefined);
    show(undo(game, plies));
  };
  const { value: best, error: hintError } = hinted?.game === game && !hint.isStale ? hint : {};
  const canMove = isOurs && !game.outcome;
  const movesLeft = layout(variant).move_limit - Math.floor(game.quiet_plies / 2);

  const status = (): Status => {
    if (defence.error !== undefined) return refusal(playText().engineFailed, text().takeBack);
    if (hintError !== undefined) return refusal(playText().engineFailed, "");
    if (isWon)
      return { headline: text().standings.won, detail: describeEnding(game), tone: "result" };
    if (game.outcome) return refusal(text().winGone, `${describeEnding(game)} ${text().takeBack}`);
    if (answer && isGivenAway)
      return refusal(
        text().givesAway(game.moves.at(-1) ?? ""),
        `${text().standings[answer.standing]}. ${text().takeBack}`,
      );
    return {
      headline: standing ? text().standings[standing] : text().playAndWin(words().color[side]),
      detail: best ? text().tryMove(best) : text().movesLeft(movesLeft),
      isThinking: !isOurs || (hinted?.game === game && hint.isStale),
    };
  };
  return (
    <PracticeLayout
      title={text().endingNames[ending.name]}
      game={game}
      lastMove={history(game).at(-1)?.move ?? null}
      side={side}
      arrows={best ? [{ path: best.split(/[-x]/) }] : []}
      status={status()}
      canMove={canMove}
      onMove={(move) => show(play(game, move.notation))}
      onSettled={setRestingFen}
    >
      <div class="panel-tools">
        <Tool
          icon="hint"
          label={playText().hint}
          onClick={canMove && !best && (() => setHinted({ game }))}
        />
        <Tool
          icon="undo"
          label={playText().undo}
          onClick={game.moves.length > 0 && (() => goBack(isOurs ? 2 : 1))}
        />
        <Tool
          icon="flag"
          label={text().restart}
          onClick={game.moves.length > 0 && (() => goBack(game.moves.length))}
        />
      </div>
      <p class="note">{text().plans[ending.name]}</p>
    </PracticeLayout>
  );
}

function refusal(headline: string, detail: string): Status {
  return { headline, detail, tone: "refusal" };
}
