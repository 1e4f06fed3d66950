// The object that a game adds to its scene. types.d.ts documents its members.

import { Color, Mesh, Object3D, PerspectiveCamera, Vector3 } from "three";
import { waterMaterial } from "./material.js";
import { MAX_CELLS, boundedGeometry, oceanGeometry } from "./meshes.js";
import { SceneCopy } from "./scene_copy.js";
import { download, loadMap, sampled, shapeTextures } from "./textures.js";
import { Waves, fract } from "./waves.js";

/**
 * What each bake's own module holds.
 * @typedef {object} Bake
 * @property {import("./waves.js").Constants} constants
 * @property {URL} shape The copy of the shape, which is both drawn and queried.
 * @property {string[]} shapeUniforms
 * @property {import("./textures.js").MapFile[]} maps
 * @property {{stepped: boolean, clamped: boolean}} sampling
 * @property {[number, number]} size The size to start with.
 * @property {string} glsl
 */

const MAX_SPLASHES = 32;
const SPLASH_SECONDS = 4;
/** Seconds before and after a moment, between which velocity is measured. */
const VELOCITY_STEP = 0.01;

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
  const [shape, ...maps] = await Promise.all([download(bake.shape), ...bake.maps.map(loadMap)]);
  const waves = new Waves(bake.constants, shape);
  const textures = Object.fromEntries([
    ...shapeTextures(waves).map((texture, index) => [bake.shapeUniforms[index], texture]),
    ...bake.maps.map(({ uniform }, index) => [uniform, sampled(maps[index], uniform === "wb_lace" ? {} : bake.sampling)]),
  ]);
  return new Water(waves, textures, bake.glsl, { size, depth, quality });
}

class Water extends Object3D {
  waveHeight = 1;
  #waves;
  #textures;
  #extent;
  #sceneCopy;
  /** @type {Record<string, import("three").IUniform>} */
  #uniforms = {};
  #playing = true;
  /** The clock's reading, less `now()` while it plays. */
  #clock = -now();
  /** @type {{x: number, z: number, start: number, strength: number}[]} */
  #splashes = [];

  /**
   * @param {Waves} waves
   * @param {Record<string, import("three").Texture>} textures
   * @param {string} glsl
   * @param {Required<import("./types.js").WaterOptions>} options
   */
  constructor(waves, textures, glsl, { size, depth, quality }) {
    super();
    const isPool = size[0] > 0;
    this.#waves = waves;
    this.#textures = textures;
    this.#extent = new Vector3(size[0] / 2, size[1] / 2, depth);
    this.#sceneCopy = quality === "high" ? new SceneCopy() : undefined;
    this.look = {
      color: new Color(isPool ? "#1a94ad" : "#084a66"),
      clarity: 20,
      refraction: 1,
      caustics: 1,
      glint: 1,
      crestGlow: 1,
      foamColor: new Color("#f2f2f2"),
      crestFoam: 1,
      edgeFoamWidth: isPool ? 0.05 : 0.6,
      foamPatternSize: 3.5,
      toon: false,
    };
    const [spacing, halfSide] = quality === "high" ? [waves.constants.spacing, 40] : [2 * waves.constants.spacing, 20];
    this.#set({ ...textures, wb_extent: this.#extent, wb_grid: [Math.max(spacing, Math.max(...size) / MAX_CELLS), halfSide] });
    const geometry = isPool ? boundedGeometry(size, spacing) : oceanGeometry(spacing, halfSide);
    this.surface = new Mesh(geometry, waterMaterial(glsl, this.#uniforms, quality === "low"));
    this.surface.userData.isWaterSurface = true;
    this.surface.frustumCulled = isPool;
    this.surface.receiveShadow = true;
    // The vertices that a ray would meet are not where the water is drawn.
    if (!isPool) this.surface.raycast = () => {};
    this.surface.onBeforeRender = (renderer, scene, camera) => {
      this.#sceneCopy?.update(renderer, scene, camera);
      this.#setUniforms(camera);
    };
    this.add(this.surface);
    // A material lists its uniforms when it is first compiled, which may be before it is drawn.
    this.#setUniforms(new PerspectiveCamera());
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
    return this.#placement().centre.y + this.waveHeight * this.#waves.offset(this.#rest(x, z), this.time, new Vector3()).y;
  }

  /** @type {import("./types.js").Water["normalAt"]} */
  normalAt(x, z, target = new Vector3()) {
    return this.#waves.normal(this.#rest(x, z), this.time, this.waveHeight, target);
  }

  /** @type {import("./types.js").Water["velocityAt"]} */
  velocityAt(x, z, target = new Vector3()) {
    const rest = this.#rest(x, z);
    const before = this.#waves.offset(rest, this.time - VELOCITY_STEP, new Vector3());
    const after = this.#waves.offset(rest, this.time + VELOCITY_STEP, target);
    return after.sub(before).multiplyScalar(this.waveHeight / (2 * VELOCITY_STEP));
  }

  /** @type {import("./types.js").Water["contains"]} */
  contains(point) {
    const { centre, axis } = this.#placement();
    const { x, y, z } = point.clone().sub(centre);
    const isOver = Math.abs(x * axis.x + z * axis.z) <= this.#extent.x && Math.abs(z * axis.x - x * axis.z) <= this.#extent.y;
    return this.#extent.x === 0 || (isOver && y > -this.#extent.z);
  }

  /** @type {import("./types.js").Water["splash"]} */
  splash({ x, z }, strength) {
    if (strength > 0) this.#splashes = [...this.#splashes, { x, z, start: this.time, strength }].slice(-MAX_SPLASHES);
  }

  dispose() {
    this.removeFromParent();
    for (const part of [...Object.values(this.#textures), this.surface.geometry, this.surface.material]) part.dispose();
    this.#sceneCopy?.target.dispose();
  }

  /** Water is level and has its true size, however the object is tilted or scaled. */
  #placement() {
    const centre = this.getWorldPosition(new Vector3());
    return { centre, axis: new Vector3().setFromMatrixColumn(this.matrixWorld, 0).setY(0).normalize() };
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  #rest(x, z) {
    return this.#waves.restPosition(x, z, this.time, this.waveHeight);
  }

  /** @param {Record<string, unknown>} values */
  #set(values) {
    for (const [name, value] of Object.entries(values)) (this.#uniforms[name] ??= { value }).value = value;
  }

  /** @param {import("three").Camera} camera */
  #setUniforms(camera) {
    const { time, look } = this;
    const { period, reach, bands } = this.#waves.constants;
    const { centre, axis } = this.#placement();
    const shown = this.#splashes.filter(({ start }) => time >= start && time < start + SPLASH_SECONDS);
    const splashes = new Float32Array(4 * MAX_SPLASHES);
    splashes.set(shown.flatMap(({ x, z, start, strength }) => [x, z, time - start, strength]));
    this.#set({
      wb_time: period * fract(time / period),
      wb_level: centre.y,
      wb_wave_height: this.waveHeight,
      wb_reach: Math.max(this.waveHeight * reach, 0.001),
      wb_placement: [centre.x, centre.z, axis.x, axis.z],
      wb_splashes: splashes,
      wb_splash_count: shown.length,
      wb_bands: bands,
      wb_band_states: this.#waves.bandStates(time),
      wb_scroll: this.#waves.scrolled(time),
      wb_far: camera instanceof PerspectiveCamera ? camera.far : 1e30,
      wb_projection: camera.projectionMatrix,
      wb_inverse_projection: camera.projectionMatrixInverse,
      wb_screen: this.#sceneCopy?.target.texture,
      wb_depth_buffer: this.#sceneCopy?.target.depthTexture,
      wb_color: look.color,
      wb_clarity: look.clarity,
      wb_refraction: look.refraction,
      wb_caustics: look.caustics,
      wb_glint: look.glint,
      wb_crest_glow: look.crestGlow,
      wb_foam_color: look.foamColor,
      wb_crest_foam: look.crestFoam,
      wb_edge_foam_width: look.edgeFoamWidth,
      wb_foam_pattern_size: look.foamPatternSize,
      wb_is_toon: look.toon,
    });
  }
}
