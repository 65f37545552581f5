import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { VariantName } from "#rules";
import { VariantChoice } from "../app/choices";
import { Icon } from "../app/controls/Icon";
import { Link } from "../app/controls/Link";
import { Page } from "../app/Page";
import { amendAddress } from "../app/router";
import { ICONS } from "./icons";
import { PastGames } from "./PastGames";
import { text } from "./text";

const DOORS = [
  { door: "board", icon: <Icon name="chart" />, query: { mode: "study", view: "board" } },
  { door: "editor", icon: <Icon path={ICONS.edit} />, query: { mode: "study", view: "editor" } },
  { door: "import", icon: <Icon name="upload" />, query: { mode: "study", view: "import" } },
  { door: "puzzles", icon: <Icon name="target" />, query: { mode: "puzzles" } },
] as const;

/** The ways into the study room. */
export function Hub(props: { variant: VariantName }): JSX.Element {
  const [variant, setVariant] = useState(props.variant);
  const choose = (chosen: VariantName) => {
    setVariant(chosen);
    amendAddress({ variant: chosen });
  };
  return (
    <Page title={text().study} variant={variant} class="narrow">
      <VariantChoice value={variant} onChange={choose} hideLabel />
      <nav class="places" aria-label={text().study}>
        {DOORS.map(({ door, icon, query }) => (
          <Link key={door} class="place" to={{ ...query, variant }}>
            {icon}
            <span>
              <strong>{text().doors[door].name}</strong> <small>{text().doors[door].about}</small>
            </span>
          </Link>
        ))}
      </nav>
      <PastGames />
    </Page>
  );
}
