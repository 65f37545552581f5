import { catalogue } from "../i18n/index.ts";

export const exerciseText = catalogue({
  en: {
    board: (lesson: string) => `Board: ${lesson}`,
    tryIt: "Try it",
    solution: "Solution",
    solved: "Well done.",
    wrong: "That move is allowed, but it is not the one asked for. Try again.",
    reply: (move: string) => `Black plays ${move}.`,
    took: (squares: string) => `It takes your piece on ${squares}.`,
    goOn: "Your move.",
    show: "Show me",
    shown: (move: string) => `Play ${move}.`,
    restart: "Start again",
    start: "Play against the computer",
    failed: "The boards could not be loaded. Reload the page to try them.",
  },
  tr: {
    board: (lesson) => `Tahta: ${lesson}`,
    tryIt: "Deneyin",
    solution: "Çözüm",
    solved: "Tebrikler.",
    wrong: "Bu hamle kurala uygun ama aranan hamle değil. Yeniden deneyin.",
    reply: (move) => `Siyah ${move} oynadı.`,
    took: (squares) => `${squares} karesindeki taşınızı aldı.`,
    goOn: "Sıra sizde.",
    show: "Hamleyi göster",
    shown: (move) => `${move} oynayın.`,
    restart: "Baştan al",
    start: "Bilgisayara karşı oyna",
    failed: "Tahtalar yüklenemedi. Denemek için sayfayı yenileyin.",
  },
});
