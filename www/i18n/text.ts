import { catalogue } from "./index";

/** Words of the game that every feature shares. */
export const words = catalogue({
  en: {
    product: "Checkers",
    variant: { english: "English checkers", turkish: "Turkish draughts" },
    color: { white: "White", black: "Black" },
    man: "man",
    king: "king",
    cancel: "Cancel",
    close: "Close",
    loading: "Loading…",
  },
  tr: {
    product: "Dama",
    variant: { english: "İngiliz daması", turkish: "Türk daması" },
    color: { white: "Beyaz", black: "Siyah" },
    man: "taş",
    king: "dama",
    cancel: "Vazgeç",
    close: "Kapat",
    loading: "Yükleniyor…",
  },
});
