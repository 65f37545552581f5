import type { JSX } from "preact";
import type { VariantName } from "#rules";
import { siteRoot } from "../assets";
import { language } from "../i18n/index";
import { learnPath } from "../learn/paths";
import { Icon, type IconName } from "./controls/Icon";
import { Link } from "./controls/Link";
import type { Query } from "./router";
import { text } from "./text";

type Place = keyof typeof text.en.places;

const SCREENS: { place: Place; icon: IconName; query?: Query }[] = [
  { place: "career", icon: "crown", query: { view: "path" } },
  { place: "two", icon: "people" },
  { place: "friend", icon: "link" },
  { place: "random", icon: "globe" },
  { place: "puzzles", icon: "target" },
  { place: "study", icon: "chart" },
];

/** Links to every part of the site. */
export function Places(props: { variant: VariantName; without?: Place }): JSX.Element {
  const { variant, without } = props;
  return (
    <nav class="places" aria-label={text().otherWays}>
      {SCREENS.filter(({ place }) => place !== without).map(({ place, icon, query }) => (
        <Link key={place} class="place" to={{ mode: place, variant, ...query }}>
          <Caption place={place} icon={icon} />
        </Link>
      ))}
      <a class="place" href={new URL(learnPath(variant, language.value), siteRoot()).href}>
        <Caption place="learn" icon="book" />
      </a>
    </nav>
  );
}

function Caption({ place, icon }: { place: Place; icon: IconName }): JSX.Element {
  const { name, about } = text().places[place];
  return (
    <>
      <Icon name={icon} />
      <span>
        <strong>{name}</strong> <small>{about}</small>
      </span>
    </>
  );
}
