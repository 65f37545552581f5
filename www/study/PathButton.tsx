import type { JSX } from "preact";
import { Icon } from "../app/controls/Icon";

export interface PathButtonProps {
  path: string;
  label: string;
  /** Without it the button is dimmed, but keeps the focus. */
  onClick: (() => void) | undefined;
}

/** An icon button that can run out of things to do, as at the end of a game or a list. */
export function PathButton({ path, label, onClick }: PathButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon path={path} />
    </button>
  );
}
