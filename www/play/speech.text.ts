import { catalogue } from "../i18n/index";

/** What only a screen reader says. */
export const speech = catalogue({
  en: {
    moved: (color: string, path: string[]) => `${color} moves ${path.join(" to ")}.`,
    took: (squares: string[]) => `Takes ${squares.length}, on ${squares.join(", ")}.`,
    crowned: "Crowned king.",
    takenBack: (plies: number) => `${plies === 1 ? "One move" : `${plies} moves`} taken back.`,
    newRound: (round: number) => `Round ${round} begins.`,
    corrected: "The position has changed.",
    clock: (color: string, minutes: number, seconds: number) =>
      `${color} has ${minutes} ${minutes === 1 ? "minute" : "minutes"} ${seconds} ${seconds === 1 ? "second" : "seconds"}.`,
    men: (color: string, squares: string[]) => `${color} men: ${squares.join(", ")}.`,
    kings: (color: string, squares: string[]) => `${color} kings: ${squares.join(", ")}.`,
    movable: (squares: string[]) => `Can move: ${squares.join(", ")}.`,
  },
  tr: {
    moved: (color, path) => `${color} oynadı: ${path.join(", ")}.`,
    took: (squares) => `${squares.length} taş aldı: ${squares.join(", ")}.`,
    crowned: "Damaya çıktı.",
    takenBack: (plies) => `${plies} hamle geri alındı.`,
    newRound: (round) => `${round}. el başladı.`,
    corrected: "Konum değişti.",
    clock: (color, minutes, seconds) => `${color}: ${minutes} dakika ${seconds} saniye.`,
    men: (color, squares) => `${color} taşlar: ${squares.join(", ")}.`,
    kings: (color, squares) => `${color} damalar: ${squares.join(", ")}.`,
    movable: (squares) => `Oynayabilen taşlar: ${squares.join(", ")}.`,
  },
});
