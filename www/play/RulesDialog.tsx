import type { JSX } from "preact";
import type { VariantName } from "#rules";
import { Dialog } from "../app/controls/Dialog";
import { useImport } from "../app/useImport";
import { words } from "../i18n/text";
import { text } from "./text";

export function RulesDialog(props: { variant: VariantName; onClose(): void }): JSX.Element {
  const { variant, onClose } = props;
  const learn = useImport(() => import("../learn/rules"));
  return (
    <Dialog title={`${text().rules}: ${words().variant[variant]}`} onClose={onClose}>
      {learn === undefined ? (
        <p>{words().loading}</p>
      ) : learn instanceof Error ? (
        <p role="alert">{text().rulesFailed}</p>
      ) : (
        <learn.Rules variant={variant} />
      )}
    </Dialog>
  );
}
