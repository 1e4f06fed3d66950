// The shader's long lists. WebGL 2 promises too few uniforms for them, so its materials read them from one texture.

import { DataTexture, FloatType, RGBAFormat } from "three";
import { uniforms } from "./shaders.js";

/** The uniform that counts each one's rows. */
const COUNTS = { wb_wakes: "wb_wake_rows", wb_dry: "wb_dry_rows", wb_outline: "wb_outline_rows", wb_lamps: "wb_lamp_rows" };
const NAMES = Object.keys(COUNTS).join("|");

/** @type {Record<string, number>} */
const STARTS = {};
let rows = 0;
for (const [, name, length] of uniforms.matchAll(new RegExp(`^uniform vec4 (${NAMES})\\[(\\d+)\\]`, "gm"))) {
  STARTS[name] = rows;
  rows += Number(length);
}

/**
 * Makes a shader read the texture.
 * @param {string} source
 */
export function withLists(source) {
  const declared = source.replace(new RegExp(`^uniform vec4 (${NAMES})\\[.*`, "gm"), (_, name) => (STARTS[name] ? "" : "uniform highp sampler2D wb_lists;"));
  return declared.replace(new RegExp(`\\b(${NAMES})\\[([^\\]]+)\\]`, "g"), (_, name, row) => `texelFetch(wb_lists, ivec2(${STARTS[name]} + ${row}, 0), 0)`);
}

export class Lists {
  #values = new Float32Array(4 * rows);
  texture = new DataTexture(this.#values, rows, 1, RGBAFormat, FloatType);

  /**
   * Returns the uniforms for both renderers.
   * @param {Record<keyof COUNTS, number[]>} lists Four numbers a row.
   */
  set(lists) {
    /** @type {Record<string, unknown>} */
    const values = { wb_lists: this.texture };
    for (const [name, numbers] of Object.entries(lists)) {
      this.#values.set(numbers, 4 * STARTS[name]);
      Object.assign(values, { [name]: numbers, [Reflect.get(COUNTS, name)]: numbers.length / 4 });
    }
    this.texture.needsUpdate = this.texture.version === 0 || Object.values(lists).some(({ length }) => length > 0);
    return values;
  }
}
