import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Clock } from "./session";

const LOW_SECONDS = 20;

function msLeft({ ms, runningSince }: Clock): number {
  return Math.max(0, runningSince === null ? ms : ms - (Date.now() - runningSince));
}

/** Rounded up, so that a clock shows 0:00 only when the time has run out. */
export function timeLeft(clock: Clock): { minutes: number; seconds: number } {
  const total = Math.ceil(msLeft(clock) / 1000);
  return { minutes: Math.floor(total / 60), seconds: total % 60 };
}

export function ClockFace({ clock }: { clock: Clock }): JSX.Element {
  const [, tick] = useState(0);
  const isRunning = clock.runningSince !== null;
  useEffect(() => {
    const left = msLeft(clock);
    if (!isRunning || left === 0) return;
    const timer = setTimeout(() => tick((count) => count + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });

  const { minutes, seconds } = timeLeft(clock);
  const isLow = minutes === 0 && seconds < LOW_SECONDS;
  return (
    <span
      class="clock"
      role="timer"
      data-running={isRunning || undefined}
      data-low={isLow || undefined}
    >
      {minutes}:{String(seconds).padStart(2, "0")}
    </span>
  );
}
