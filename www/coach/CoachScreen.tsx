import type { JSX } from "preact";
import { useEngine } from "../engine/useEngine";
import { gameBarringHelp } from "../games/fair-play";
import { FairPlay } from "../play/FairPlay";
import { oneOf, variantOf } from "../ui/links";
import { Page, type ScreenProps } from "../ui/Page";
import { CoachHome } from "./CoachHome";
import { EndingScreen } from "./EndingScreen";
import { ExerciseScreen } from "./ExerciseScreen";
import { text } from "./text";
import "../ui/lists.css";
import "./coach.css";

/** `?view=mistakes` sets the exercises that are due, `?ending=NAME` an ending, and neither the overview. */
export function CoachScreen({ params }: ScreenProps): JSX.Element {
  const engine = useEngine();
  const variant = variantOf(params);
  const ending = params.get("ending");
  if (gameBarringHelp()) {
    return (
      <Page title={text().coach} variant={variant} class="narrow">
        <FairPlay />
      </Page>
    );
  }
  if (ending) return <EndingScreen engine={engine} variant={variant} name={ending} />;
  if (oneOf(params, "view", ["mistakes"]))
    return <ExerciseScreen engine={engine} variant={variant} />;
  return <CoachHome engine={engine} variant={variant} />;
}
