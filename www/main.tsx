import "./app/base.css";
import "./app/shell.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import init from "#rules";
import { App } from "./app/App";
import { playing } from "./app/activity";
import { Failure } from "./app/Failure";
import { route } from "./app/router";
import { settings } from "./app/settings";
import { text } from "./app/text";
import { firstSpoken, language } from "./i18n/index";
import { startOffline } from "./offline/index";

effect(() => {
  const linked = route.value.params.get("lang");
  const spoken = firstSpoken([linked, settings.value.language, ...navigator.languages]);
  language.value = spoken;
  document.documentElement.lang = spoken;
});

async function start(root: HTMLElement): Promise<void> {
  try {
    await init();
  } catch (error) {
    console.error(error);
    root.replaceChildren();
    render(<Failure title={text().loadFailed} cause={text().loadAdvice} retry />, root);
    return;
  }
  root.replaceChildren();
  render(<App />, root);
  startOffline(playing);
}

void start(document.getElementById("app") ?? document.body);
