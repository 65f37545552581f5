import { data_files, load_book, load_tables, load_weights, type VariantName } from "#engine";
import { download } from "../workers/download";

const LOADERS = { weights: load_weights, tables: load_tables, book: load_book };
type DataKind = keyof typeof LOADERS;

/** Gives the engine each of its files once, unless that fails: then the next call tries again. */
export function dataLoader(
  addressOf: (name: string) => URL,
): (variant: VariantName, kind: DataKind) => Promise<void> {
  const loads = new Map<string, Promise<void>>();
  return (variant, kind) => {
    const name = data_files(variant)[kind];
    const loading =
      loads.get(name) ?? download(addressOf(name)).then((bytes) => LOADERS[kind](variant, bytes));
    loads.set(name, loading);
    loading.catch(() => loads.delete(name));
    return loading;
  };
}
