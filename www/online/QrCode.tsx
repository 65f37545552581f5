import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Dark on light in every colour scheme, since not every camera reads the reverse. */
export function QrCode({ value, label }: { value: string; label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(value, { ecc: "M", border: 3 }), [value]);
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules.join("")} />
    </svg>
  );
}
