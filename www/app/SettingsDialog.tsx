import type { JSX } from "preact";
import { LanguageChoice, SettingSwitch } from "./choices";
import { Dialog } from "./controls/Dialog";
import { text } from "./text";

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={text().settings} onClose={onClose}>
      <LanguageChoice />
      <div>
        <SettingSwitch setting="sound" />
        <SettingSwitch setting="highlights" />
        <SettingSwitch setting="squareNumbers" />
        <SettingSwitch setting="confirmMoves" />
        <SettingSwitch setting="highContrast" />
        <SettingSwitch setting="darkFirst" />
      </div>
    </Dialog>
  );
}
