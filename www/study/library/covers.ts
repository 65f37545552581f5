import type { PdnGame, PdnLine } from "#engine";

/** Whether nothing that was written in `other` is missing from `game`. */
export function covers(game: PdnGame, other: PdnGame): boolean {
  const held = new Set(writtenIn(game));
  return writtenIn(other).every((item) => held.has(item));
}

function writtenIn(game: PdnGame): string[] {
  const { start, tags, result, arrows } = game;
  return [...items(0, { ...tags }), ...items(0, { start, result, arrows }), ...lineItems(0, game)];
}

function lineItems(ply: number, { comment, moves }: PdnLine): string[] {
  const later = moves.flatMap(({ variations = [], ...move }, index) => [
    ...items(ply + index + 1, move),
    ...variations.flatMap((variation) => lineItems(ply + index, variation)),
  ]);
  return [...items(ply, { comment }), ...later];
}

function items(ply: number, fields: Record<string, unknown>): string[] {
  return Object.entries(fields).flatMap(([name, value]) =>
    [value].flat().flatMap((each) => (each ? JSON.stringify([ply, name, each]) : [])),
  );
}
