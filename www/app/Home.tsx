import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { new_game, type VariantName } from "#rules";
import { Board } from "../board/Board";
import { language } from "../i18n/index";
import { words } from "../i18n/text";
import { chooseLanguage, LANGUAGE_NAMES, LevelChoice, VariantChoice } from "./choices";
import { Icon } from "./controls/Icon";
import { variantOf } from "./links";
import { Page } from "./Page";
import { Places } from "./Places";
import { amendAddress, navigate } from "./router";
import type { ScreenProps } from "./screens";
import { changeSettings, settings } from "./settings";
import { text } from "./text";
import { UnfinishedGames } from "./UnfinishedGames";
import "./home.css";

export function Home({ params }: ScreenProps): JSX.Element {
  const variant = variantOf(params);
  const start = useMemo(() => new_game({ variant }).fen, [variant]);
  const play = () => navigate({ mode: "computer", variant, level: settings.value.level });
  const chooseVariant = (chosen: VariantName) => {
    changeSettings({ variant: chosen });
    amendAddress({ variant: undefined });
  };

  return (
    <Page title={words().product} variant={variant} tools={<OtherLanguage />} class="home">
      {/* A picture that can be pressed. The button below does the same for keyboards. */}
      <div class="home-board" aria-hidden="true" onClick={play}>
        <Board
          still
          variant={variant}
          fen={start}
          lang={language.value}
          settings={settings.value}
        />
      </div>
      <div class="home-menu">
        <div class="home-welcome">
          <h2>{text().headline}</h2>
          <p>{text().tagline}</p>
        </div>
        <UnfinishedGames />
        <div class="home-start card">
          <VariantChoice value={variant} onChange={chooseVariant} hideLabel />
          <LevelChoice hideLabel />
          <button type="button" class="button primary large" onClick={play}>
            <Icon name="play" />
            {text().playComputer}
          </button>
        </div>
        <Places variant={variant} />
      </div>
    </Page>
  );
}

function OtherLanguage(): JSX.Element {
  const other = language.value === "en" ? "tr" : "en";
  return (
    <button type="button" class="button quiet" lang={other} onClick={() => chooseLanguage(other)}>
      {LANGUAGE_NAMES[other]}
    </button>
  );
}
