import * as v from "valibot";

/** How one kind of data is stored. */
export interface Format<T> {
  /** Raise it whenever `schema` stops accepting what an earlier release wrote. */
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** Turns the data of an earlier version into today's. The result still has to pass `schema`. */
  upgrade?: (data: unknown, from: number) => unknown;
}

const Envelope = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

export type Opened<T> =
  | { kind: "read"; data: T }
  | { kind: "newer" }
  /** `path` names the first bad field, such as "games.3.mode". */
  | { kind: "damaged"; path: string };

export function seal<T>(format: Format<T>, data: T): { version: number; data: T } {
  return { version: format.version, data };
}

export function unseal<T>(format: Format<T>, sealed: unknown): Opened<T> {
  try {
    const { version, data } = v.parse(Envelope, sealed);
    if (version > format.version) return { kind: "newer" };
    const current = version < format.version ? format.upgrade?.(data, version) : data;
    return { kind: "read", data: v.parse(format.schema, current) };
  } catch (error) {
    return { kind: "damaged", path: (v.isValiError(error) && v.getDotPath(error.issues[0])) || "" };
  }
}
