// The object that a game adds to its scene. types.d.ts documents its members.

import { Color, Object3D, PerspectiveCamera, SRGBColorSpace, Vector3 } from "three";
import { MAX_BANDS } from "./bands.js";
import { bodyAt } from "./body.js";
import { Placement } from "./placement.js";
import { SceneCopy } from "./scene_copy.js";
import { fract } from "./stored_map.js";
import { download, loadMap, sampled } from "./textures.js";
import { surfaceMesh } from "./view.js";
import { Waves } from "./waves.js";

/**
 * What each bake's own module holds.
 * @typedef {object} Bake
 * @property {import("./waves.js").Constants} constants
 * @property {URL} data The bytes that the constants describe.
 * @property {import("./textures.js").MapFile[]} maps
 * @property {{stepped: boolean, clamped: boolean}} sampling
 * @property {[number, number]} size The size to start with.
 * @property {Record<string, number | boolean | number[]>} look The controls to start with. A colour is sRGB.
 * @property {string} glsl
 */

const MAX_SPLASHES = 32;
const SPLASH_SECONDS = 4;

/** @type {number | undefined} */
let frameSeconds;

/** The time, held for as long as one callback runs, so that a frame's queries and its picture agree. */
function now() {
  if (frameSeconds === undefined) queueMicrotask(() => (frameSeconds = undefined));
  return (frameSeconds ??= performance.now() / 1000);
}

/**
 * @param {Bake} bake
 * @param {import("./types.js").WaterOptions} [options]
 * @returns {Promise<import("./types.js").Water>}
 */
export async function load(bake, { size = bake.size, depth = 5, quality = "high" } = {}) {
  if (size.length !== 2 || !(size.every((side) => side > 0 && side < Infinity) || size.every((side) => side === 0))) {
    throw new RangeError(`waterbake: size is [${size}]; give a width and a length above 0, or [0, 0] for an ocean`);
  }
  if (quality !== "high" && quality !== "low") throw new RangeError(`waterbake: quality is "${quality}"; give "high" or "low"`);
  if (bake.constants.bodies.length && size[0] > 0) throw new RangeError("waterbake: lakes and rivers have their own shapes; leave out size");
  const [data, ...maps] = await Promise.all([download(bake.data), ...bake.maps.map(loadMap)]);
  const waves = new Waves(bake.constants, data);
  const { shape } = waves.flipbook;
  const copies = { band_height_map: waves.bands.heights, band_slope_map: waves.bands.slopes, [shape.channels > 1 ? "displacement_map" : "height_map"]: shape };
  const textures = Object.fromEntries([
    ...Object.entries(copies).filter(([, map]) => map.layers > 0).map(([name, map]) => [name, sampled(map.texture(true), { clamped: !map.wraps })]),
    ...bake.maps.map(({ uniform }, index) => [uniform, sampled(maps[index], uniform === "wb_lace" ? {} : bake.sampling)]),
  ]);
  return new Water(bake, waves, textures, { size, depth, quality });
}

class Water extends Object3D {
  waveHeight = 1;
  #waves;
  #textures;
  #options;
  #sceneCopy;
  /** @type {Record<string, import("three").IUniform>} */
  #uniforms = {};
  #playing = true;
  /** The clock's reading, less `now()` while it plays. */
  #clock = -now();
  /** @type {{at: import("three").Vector2, start: number, strength: number}[]} */
  #splashes = [];

  /**
   * @param {Bake} bake
   * @param {Waves} waves
   * @param {Record<string, import("three").Texture>} textures
   * @param {Required<import("./types.js").WaterOptions>} options
   */
  constructor(bake, waves, textures, options) {
    super();
    this.#waves = waves;
    this.#textures = textures;
    this.#options = options;
    this.#sceneCopy = options.quality === "high" ? new SceneCopy() : undefined;
    const controls = Object.entries(bake.look).map(([name, value]) => [name, Array.isArray(value) ? new Color().setRGB(value[0], value[1], value[2], SRGBColorSpace) : value]);
    /** @type {import("./types.js").WaterLook} */
    this.look = Object.fromEntries(controls);
    this.#set({ ...textures, wb_bands: Float32Array.from({ length: 4 * MAX_BANDS }, (_, at) => bake.constants.bands[at] ?? 0) });
    // A material lists its uniforms when it is first compiled, which may be before it is drawn.
    this.#setUniforms(new PerspectiveCamera());
    this.surfaces = (waves.bodies.length ? waves.bodies : [undefined]).map((body) => {
      const surface = surfaceMesh(bake, body, this.#uniforms, options);
      surface.onBeforeRender = (renderer, scene, camera) => {
        this.#sceneCopy?.update(renderer, scene, camera);
        this.#setUniforms(camera);
      };
      return surface;
    });
    this.surface = this.surfaces[0];
    this.add(...this.surfaces);
  }

  get time() {
    return this.#clock + (this.#playing ? now() : 0);
  }

  set time(seconds) {
    this.#clock = seconds - (this.#playing ? now() : 0);
  }

  get playing() {
    return this.#playing;
  }

  set playing(playing) {
    const seconds = this.time;
    this.#playing = playing;
    this.time = seconds;
  }

  /** @type {import("./types.js").Water["heightAt"]} */
  heightAt(x, z) {
    const placement = new Placement(this);
    return placement.origin.y + placement.rise * this.#probe(placement, x, z).height();
  }

  /** @type {import("./types.js").Water["normalAt"]} */
  normalAt(x, z, target = new Vector3()) {
    const placement = new Placement(this);
    return target.copy(this.#probe(placement, x, z).normal()).applyNormalMatrix(placement.inverse.clone().transpose());
  }

  /** @type {import("./types.js").Water["velocityAt"]} */
  velocityAt(x, z, target = new Vector3()) {
    const placement = new Placement(this);
    return target.copy(this.#probe(placement, x, z).velocity()).applyMatrix3(placement.basis);
  }

  /** @type {import("./types.js").Water["isOverWater"]} */
  isOverWater(x, z) {
    const [at, { size }] = [new Placement(this).local(x, z), this.#options];
    const body = bodyAt(this.#waves.bodies, at);
    return body ? body.shore(at) > 0 : size[0] === 0 || (Math.abs(at.x) <= size[0] / 2 && Math.abs(at.y) <= size[1] / 2);
  }

  /** @type {import("./types.js").Water["contains"]} */
  contains({ x, y, z }) {
    const [placement, { size, depth }] = [new Placement(this), this.#options];
    const body = bodyAt(this.#waves.bodies, placement.local(x, z));
    const bottom = body ? body.level(placement.local(x, z)) - body.extent.z : size[0] > 0 ? -depth : -Infinity;
    return y > placement.origin.y + placement.rise * bottom && this.isOverWater(x, z);
  }

  /** @type {import("./types.js").Water["splash"]} */
  splash({ x, z }, strength) {
    if (strength > 0) this.#splashes = [...this.#splashes, { at: new Placement(this).local(x, z), start: this.time, strength }].slice(-MAX_SPLASHES);
  }

  dispose() {
    this.removeFromParent();
    const drawn = this.surfaces.flatMap(({ geometry, material }) => [geometry, material]);
    for (const part of [...Object.values(this.#textures), ...drawn]) part.dispose();
    this.#sceneCopy?.target.dispose();
  }

  /**
   * @param {Placement} placement
   * @param {number} x
   * @param {number} z
   */
  #probe(placement, x, z) {
    return this.#waves.probe(placement.local(x, z), this.time, this.waveHeight);
  }

  /** @param {Record<string, unknown>} values */
  #set(values) {
    for (const [name, value] of Object.entries(values)) (this.#uniforms[name] ??= { value }).value = value;
  }

  /** @param {import("three").Camera} camera */
  #setUniforms(camera) {
    const [{ time, look }, { period, reach }, { origin, rise, axes }] = [this, this.#waves.constants, new Placement(this)];
    const shown = this.#splashes.filter(({ start }) => time >= start && time < start + SPLASH_SECONDS);
    const splashes = new Float32Array(4 * MAX_SPLASHES);
    splashes.set(shown.flatMap(({ at, start, strength }) => [at.x, at.y, time - start, strength]));
    this.#set({
      wb_time: period * fract(time / period),
      wb_wave_height: this.waveHeight,
      wb_reach: Math.max(this.waveHeight * reach, 0.001),
      wb_splashes: splashes,
      wb_splash_count: shown.length,
      wb_origin: [...origin, rise],
      wb_axes: axes,
      wb_band_states: this.#waves.bands.states(time),
      wb_scroll: this.#waves.flipbook.scrolled(time),
      wb_far: camera instanceof PerspectiveCamera ? camera.far : 1e30,
      wb_projection: camera.projectionMatrix,
      wb_inverse_projection: camera.projectionMatrixInverse,
      wb_screen: this.#sceneCopy?.target.texture,
      wb_depth_buffer: this.#sceneCopy?.target.depthTexture,
    });
    for (const [name, value] of Object.entries(look)) this.#set({ [`wb_${name.replace(/[A-Z]/g, "_$&").toLowerCase()}`]: value });
  }
}
