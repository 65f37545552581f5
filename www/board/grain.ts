import { picture } from "./canvas.ts";

/** The grain runs down the picture, which is short because it is stretched that way. */
export const GRAIN_WIDTH = 512;
export const GRAIN_LENGTH = 64;

/** A fixed pseudo-random number in [0, 1), so that the board looks the same on every visit. */
export function scatter(x: number, y: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 17, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const top = mix(scatter(column, row), scatter(column + 1, row), x - column);
  const bottom = mix(scatter(column, row + 1), scatter(column + 1, row + 1), x - column);
  return mix(top, bottom, y - row);
}

/** Translucent growth rings and pores, to lay over any colour of wood. */
export function paintGrain(): HTMLCanvasElement {
  return picture(GRAIN_WIDTH, GRAIN_LENGTH, (brush) => {
    const image = brush.createImageData(GRAIN_WIDTH, GRAIN_LENGTH);
    for (let y = 0, byte = 0; y < GRAIN_LENGTH; y++) {
      for (let x = 0; x < GRAIN_WIDTH; x++, byte += 4) {
        const bent = x + 46 * noise(x / 90, y / 26);
        const ring = ((bent / 23) % 1) ** 3;
        const pores = noise(bent / 2.2, y / 7);
        image.data[byte] = 74;
        image.data[byte + 1] = 34;
        image.data[byte + 2] = 8;
        image.data[byte + 3] = 26 * ring + 30 * pores * pores;
      }
    }
    brush.putImageData(image, 0, 0);
  });
}
