// Keeps the work on the board in the tab's history, so that a reload or Back returns to it.

import * as v from "valibot";
import { href, navigate, type Query } from "../app/router";
import { type Format, seal, unseal } from "../storage/envelope";
import { gameLink, type Place } from "./link";

/** Some static hosts refuse a much longer address. */
const LONGEST_ADDRESS = 4000;

/** Only this page writes its history, so the version is all that needs checking. */
const FORMAT: Format<{ study: Place }> = {
  version: 1,
  schema: v.object({ study: v.custom<Place>(() => true) }),
};

export function openPlace(place: Place): void {
  navigate(addressOf(place), { state: seal(FORMAT, { study: place }) });
}

export function keepPlace(place: Place): void {
  try {
    history.replaceState(seal(FORMAT, { study: place }), "", href(addressOf(place)));
  } catch {
    // Browsers limit the size of the state and how often it changes. The board itself is unharmed.
  }
}

export function keptPlace(): Place | undefined {
  const opened = unseal(FORMAT, history.state);
  return opened.kind === "read" ? opened.data.study : undefined;
}

function addressOf(place: Place): Query {
  const { played, variant } = place.sheet;
  if (played) return { mode: "study", game: played.id };
  const link = gameLink(place);
  return href(link).length <= LONGEST_ADDRESS ? link : { mode: "study", view: "board", variant };
}
