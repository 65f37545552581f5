import init, { legal_moves, new_game, play } from "#rules";

/** The shortest of some seeded random games that end in a win, as the rules module plays it. */
export async function shortGame(variant: "english" | "turkish") {
  await init();
  let seed = 1;
  const randomBelow = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  let shortest = { moves: { length: 100 } };
  for (let attempt = 0; attempt < 60; attempt++) {
    let game = new_game({ variant });
    while (!game.outcome && game.moves.length < shortest.moves.length) {
      const moves = legal_moves(game);
      game = play(game, moves[randomBelow(moves.length)].notation);
    }
    if (game.outcome?.winner) shortest = game;
  }
  return shortest;
}
