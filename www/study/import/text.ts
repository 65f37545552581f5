import { catalogue } from "../../i18n/index";

/** By the reader's English names. */
const TURKISH_NAMES = new Map(
  Object.entries({
    chess: "satranç",
    "Chinese chess": "Çin satrancı",
    "International draughts": "uluslararası dama",
    "Italian draughts": "İtalyan daması",
    "American pool checkers": "Amerikan pool daması",
    "Spanish draughts": "İspanyol daması",
    "Russian draughts": "Rus daması",
    "Brazilian draughts": "Brezilya daması",
    "Canadian draughts": "Kanada daması",
    "Portuguese draughts": "Portekiz daması",
    "Czech draughts": "Çek daması",
    "Thai draughts": "Tayland daması",
    "Frisian draughts": "Frizya daması",
    "Spantsiretti draughts": "Spantsiretti daması",
    Othello: "Otello",
    "an unknown game": "bilinmeyen bir oyun",
  }),
);

export const text = catalogue({
  en: {
    chooseFile: "Choose a PDN file",
    orDrop: "or drop one here. It never leaves this device.",
    orPaste: "Paste text instead",
    pdnText: "PDN text",
    importText: "Import text",
    reading: "Reading the games…",
    game: (number: number) => `Game ${number}`,
    line: (number: number) => `line ${number}`,
    move: (number: number, color: string, written: string) =>
      `move ${number} (${`${color} ${written}`.trim()})`,
    causes: {
      too_large: (_quoted: string, count: number) =>
        `The file is larger than ${count} MB. Split it, and import each part.`,
      no_games: () => "No game was found. PDN has moves such as “1. 11-15 23-19” or “1. e3-e4”.",
      too_deep: (_quoted: string, count: number) => `Variations are nested over ${count} deep.`,
      unclosed_comment: () => "A comment is opened with “{” and never closed.",
      unclosed_variation: () => "A variation is opened with “(” and never closed.",
      bad_tag: (quoted: string) => `“${quoted}” cannot be read as a tag.`,
    },
    otherGame: (name: string, isSure: boolean) =>
      `This ${isSure ? "is" : "looks like"} ${name}. Only English checkers and Turkish draughts can be read.`,
  },
  tr: {
    chooseFile: "PDN dosyası seç",
    orDrop: "ya da buraya sürükleyin. Dosya bu cihazdan çıkmaz.",
    orPaste: "Metin yapıştır",
    pdnText: "PDN metni",
    importText: "Metni içe aktar",
    reading: "Oyunlar okunuyor…",
    game: (number) => `${number}. oyun`,
    line: (number) => `${number}. satır`,
    move: (number, color, written) => `${number}. hamle (${`${color} ${written}`.trim()})`,
    causes: {
      too_large: (_quoted, count) =>
        `Dosya ${count} MB sınırını aşıyor. Bölüp parça parça içe aktarın.`,
      no_games: () => "Oyun bulunamadı. PDN’de hamleler “1. e3-e4” ya da “1. 11-15” gibi yazılır.",
      too_deep: (_quoted, count) => `İç içe varyant sayısı ${count} sınırını aşıyor.`,
      unclosed_comment: () => "“{” ile açılan bir yorum kapatılmamış.",
      unclosed_variation: () => "“(” ile açılan bir varyant kapatılmamış.",
      bad_tag: (quoted) => `“${quoted}” etiket olarak okunamadı.`,
    },
    otherGame: (name, isSure) =>
      `Oyunun ${isSure ? "" : "olası "}türü: ${TURKISH_NAMES.get(name) ?? `“${name}”`}. Yalnızca Türk daması ve İngiliz daması okunabilir.`,
  },
});
