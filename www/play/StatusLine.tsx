import type { JSX } from "preact";
import type { VariantName } from "#rules";
import { siteRoot } from "../assets";
import type { Notice } from "../board/types";
import { language } from "../i18n/index";
import { learnPath } from "../i18n/paths";
import { words } from "../i18n/text";
import { useRepeat } from "../ui/announce";
import { text } from "./text";

export interface StatusLineProps {
  headline: string;
  detail: string | undefined;
  tone?: "result" | "refusal" | undefined;
  /** The engine is at work on an answer. */
  isThinking?: boolean;
  /** With it, a forced capture links to its lesson. */
  variant?: VariantName;
  /** What the board has to say. It replaces the detail. */
  notice: Notice | null;
  /** When it changes, the line is spoken even if it reads the same. */
  occasion?: unknown;
  /** Drops a half-entered move. */
  onCancel(): void;
}

export function isHalfEntered(notice: Notice | null): boolean {
  return notice?.kind === "continue_chain" || notice?.kind === "confirm";
}

export function StatusLine({
  headline,
  detail,
  tone,
  isThinking,
  variant,
  notice,
  occasion,
  onCancel,
}: StatusLineProps): JSX.Element {
  const shown = notice?.text ?? detail;
  useRepeat(`${headline} ${shown ?? ""}`, occasion);
  const noticeTone = isHalfEntered(notice) ? undefined : "refusal";
  return (
    <div class="status" data-tone={notice ? noticeTone : tone}>
      <p role="status">
        <strong>{headline}</strong> <span>{shown}</span>
      </p>
      {isThinking && <span class="thinking" aria-hidden="true" />}
      {variant && notice?.kind === "must_capture" && (
        <a
          class="button"
          href={new URL(`${learnPath(variant, language.value)}#capture`, siteRoot()).href}
          target="_blank"
          rel="noopener"
        >
          {text().why}
        </a>
      )}
      {isHalfEntered(notice) && (
        <button type="button" class="button" onClick={onCancel}>
          {words().cancel}
        </button>
      )}
    </div>
  );
}
