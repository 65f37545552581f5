import { catalogue } from "../i18n/index.ts";

export const text = catalogue({
  en: {
    ready: "A new version is ready.",
    otherTabs: "Close the game's other tabs, then try again.",
    update: "Update",
    later: "Later",
  },
  tr: {
    ready: "Yeni sürüm hazır.",
    otherTabs: "Oyunun diğer sekmelerini kapatıp yeniden deneyin.",
    update: "Güncelle",
    later: "Sonra",
  },
});
