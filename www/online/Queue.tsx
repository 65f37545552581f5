import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { VariantName } from "#rules";
import { announce } from "../app/announce";
import { Page } from "../app/Page";
import { navigate } from "../app/router";
import { text as appText } from "../app/text";
import { words } from "../i18n/text";
import type { Client } from "./client";
import { describeClock, NicknameField } from "./fields";
import { text as gameText } from "./game.text";
import type { TimeControl } from "./protocol";
import { text } from "./text";
import { Notice, PlayComputer } from "./Waiting";

const OFFER_COMPUTER_AFTER_MS = 20_000;

export function Queue(props: {
  client: Client;
  variant: VariantName;
  clock: TimeControl;
}): JSX.Element {
  const { client, variant, clock } = props;
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      setLong(true);
      announce(text().nobodyYet);
    }, OFFER_COMPUTER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const isConnected = client.connection.value === "ready";
  return (
    <Page title={appText().places.random.name} variant={variant} class="online-centre">
      <Notice
        title={isConnected ? text().seeking : gameText().reconnecting}
        detail={`${words().variant[variant]} · ${describeClock(clock)}`}
      >
        <NicknameField />
        <button type="button" class="button" onClick={() => navigate({}, { replace: true })}>
          {words().cancel}
        </button>
        {isLong && (
          <div class="queue-offer">
            <p>{text().nobodyYet}</p>
            <PlayComputer variant={variant} />
          </div>
        )}
      </Notice>
    </Page>
  );
}
