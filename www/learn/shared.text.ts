import { catalogue } from "../i18n/index.ts";

/** What reads the same in both games. */
export const sharedLessons = catalogue({
  en: {
    win: {
      title: "Winning",
      body: "You win when your opponent has no piece left, or has pieces but no legal move. A player may also resign.",
      task: "Take Black’s last two men.",
      moral: "Black has nothing left, so you win.",
    },
    repetition: {
      title: "A draw by repetition",
      body: "The game is drawn when the same position stands for the third time with the same player to move. A player who is behind is glad of it.",
      moral: "That position has now stood three times: the game is drawn.",
    },
  },
  tr: {
    win: {
      title: "Oyunu kazanmak",
      body: "Rakibin taşı biterse ya da taşı olduğu hâlde oynayacak hamlesi kalmazsa kazanırsınız. Oyuncu oyunu terk de edebilir.",
      task: "Siyahın son iki taşını alın.",
      moral: "Siyahın taşı kalmadı; kazandınız.",
    },
    repetition: {
      title: "Tekrarla beraberlik",
      body: "Aynı konum, sıra aynı oyuncudayken üçüncü kez oluşursa oyun berabere biter. Geride olan için bu bir kurtuluştur.",
      moral: "Aynı konum üçüncü kez oluştu: oyun berabere.",
    },
  },
});
