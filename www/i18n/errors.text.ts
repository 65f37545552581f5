import { catalogue } from "./index";

/** One message for each `code` that the rules module puts on its errors. */
export const errorText = catalogue({
  en: {
    unreadable_fen: (text: string) => `“${text}” is not a position in FEN.`,
    off_board: (text: string) => `There is no square “${text}” on this board.`,
    square_twice: (text: string) => `Square ${text} is used twice.`,
    too_many_pieces: (text: string) => `“${text}” has more pieces than a side starts with.`,
    unreadable_move: (text: string) => `“${text}” is not a move.`,
    no_piece: (text: string) => `The side to move has no piece on ${text}.`,
    illegal_move: (text: string) => `“${text}” is not a legal move.`,
    capture_required: (text: string) => `“${text}” is not allowed: you must capture.`,
    must_take: (text: string, count: number) => `“${text}” takes too few: you must take ${count}.`,
    chain_unfinished: (text: string) => `“${text}” stops early: the piece must jump again.`,
    ambiguous: (text: string) => `“${text}” fits more than one capture.`,
    game_over: () => "The game is over.",
    bad_argument: () => "A value is not valid.",
    choices: (moves: string) => `Choose from: ${moves}.`,
    unknown: "Something went wrong.",
  },
  tr: {
    unreadable_fen: (text) => `“${text}” geçerli bir FEN konumu değil.`,
    off_board: (text) => `Bu tahtada “${text}” diye bir kare yok.`,
    square_twice: (text) => `${text} karesi iki kez kullanılmış.`,
    too_many_pieces: (text) => `“${text}” içinde bir tarafın taşı başlangıçtakinden fazla.`,
    unreadable_move: (text) => `“${text}” bir hamle olarak okunamadı.`,
    no_piece: (text) => `${text} karesinde sırası gelen tarafın taşı yok.`,
    illegal_move: (text) => `“${text}” kurallara uygun bir hamle değil.`,
    capture_required: (text) => `“${text}” oynanamaz: taş almak zorunludur.`,
    must_take: (text, count) => `“${text}” az taş alıyor: ${count} taş almak zorunludur.`,
    chain_unfinished: (text) => `“${text}” yarım kalıyor: taş almaya devam etmek zorunludur.`,
    ambiguous: (text) => `“${text}” birden fazla alışa uyuyor.`,
    game_over: () => "Oyun bitti.",
    bad_argument: () => "Değerlerden biri geçersiz.",
    choices: (moves) => `Seçenekler: ${moves}.`,
    unknown: "Bir sorun çıktı.",
  },
});
