// The object that a game adds to its scene. types.d.ts documents its members.

import { Color, Mesh, Object3D, PerspectiveCamera, Vector3 } from "three";
import { Body, bodyAt } from "./body.js";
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
  if (bake.constants.bodies?.length && size[0] > 0) throw new RangeError("waterbake: lakes and rivers have their own shapes; leave out size");
  const [shape, ...maps] = await Promise.all([download(bake.shape), ...bake.maps.map(loadMap)]);
  const waves = new Waves(bake.constants, shape);
  const textures = Object.fromEntries([
    ...shapeTextures(waves).map((texture, index) => [bake.shapeUniforms[index], texture]),
    ...bake.maps.map(({ uniform }, index) => [uniform, sampled(maps[index], uniform === "wb_lace" ? {} : bake.sampling)]),
  ]);
  const bodies = (bake.constants.bodies ?? []).map((constants) => new Body(constants, shape));
  return new Water(waves, bodies, textures, bake.glsl, { size, depth, quality });
}

class Water extends Object3D {
  waveHeight = 1;
  #waves;
  #bodies;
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
   * @param {Body[]} bodies
   * @param {Record<string, import("three").Texture>} textures
   * @param {string} glsl
   * @param {Required<import("./types.js").WaterOptions>} options
   */
  constructor(waves, bodies, textures, glsl, { size, depth, quality }) {
    super();
    const isPool = size[0] > 0;
    this.#waves = waves;
    this.#bodies = bodies;
    this.#textures = textures;
    this.#extent = new Vector3(size[0] / 2, size[1] / 2, depth);
    this.#sceneCopy = quality === "high" ? new SceneCopy() : undefined;
    this.look = {
      color: new Color(bodies.length ? "#ffffff" : isPool ? "#1a94ad" : "#084a66"),
      clarity: 20,
      refraction: 1,
      caustics: 1,
      glint: 1,
      crestGlow: 1,
      foamColor: new Color("#f2f2f2"),
      crestFoam: 1,
      edgeFoamWidth: bodies.length ? 0.15 : isPool ? 0.05 : 0.6,
      foamPatternSize: 3.5,
      reflectsBanks: true,
      toon: false,
    };
    const [spacing, halfSide] = quality === "high" ? [waves.constants.spacing, 40] : [2 * waves.constants.spacing, 20];
    this.#set({ ...textures, wb_extent: this.#extent, wb_grid: [Math.max(spacing, Math.max(...size) / MAX_CELLS), halfSide] });
    // A material lists its uniforms when it is first compiled, which may be before it is drawn.
    this.#setUniforms(new PerspectiveCamera());
    const ownGeometry = () => (isPool ? boundedGeometry(size, spacing) : oceanGeometry(spacing, halfSide));
    this.surfaces = (bodies.length ? bodies : [undefined]).map((body) => {
      const placement = { wb_level: { value: 0 }, wb_placement: { value: [0, 0, 1, 0] } };
      const ofBody = body && { wb_extent: { value: body.extent }, wb_body: { value: body.uniforms }, wb_field: { value: body.texture } };
      const surface = new Mesh(body?.geometry ?? ownGeometry(), waterMaterial(glsl, { ...this.#uniforms, ...placement, ...ofBody }, quality === "low"));
      if (body) surface.position.copy(body.centre);
      surface.userData.isWaterSurface = true;
      surface.frustumCulled = isPool || Boolean(body);
      surface.receiveShadow = true;
      // The vertices of an ocean that a ray would meet are not where the water is drawn.
      if (!surface.frustumCulled) surface.raycast = () => {};
      surface.onBeforeRender = (renderer, scene, camera) => {
        this.#sceneCopy?.update(renderer, scene, camera);
        this.#setUniforms(camera);
        const { centre, axis } = this.#placement();
        centre.add(this.#toWorldAxes(surface.position, new Vector3()));
        [placement.wb_level.value, placement.wb_placement.value] = [centre.y, [centre.x, centre.z, axis.x, axis.z]];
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
    const { body, point } = this.#locate(x, z);
    if (body) return this.#placement().centre.y + body.level(point);
    return this.#placement().centre.y + this.waveHeight * this.#waves.offset(this.#rest(x, z), this.time, new Vector3()).y;
  }

  /** @type {import("./types.js").Water["normalAt"]} */
  normalAt(x, z, target = new Vector3()) {
    const { body, point } = this.#locate(x, z);
    if (body) return this.#toWorldAxes(body.normal(point), target);
    return this.#waves.normal(this.#rest(x, z), this.time, this.waveHeight, target);
  }

  /** @type {import("./types.js").Water["velocityAt"]} */
  velocityAt(x, z, target = new Vector3()) {
    const { body, point } = this.#locate(x, z);
    if (body) return this.#toWorldAxes(body.velocity(point), target);
    const rest = this.#rest(x, z);
    const before = this.#waves.offset(rest, this.time - VELOCITY_STEP, new Vector3());
    const after = this.#waves.offset(rest, this.time + VELOCITY_STEP, target);
    return after.sub(before).multiplyScalar(this.waveHeight / (2 * VELOCITY_STEP));
  }

  /** @type {import("./types.js").Water["isOverWater"]} */
  isOverWater(x, z) {
    const { body, point } = this.#locate(x, z);
    if (body) return body.shore(point) > 0;
    return this.#extent.x === 0 || (Math.abs(point.x) <= this.#extent.x && Math.abs(point.z) <= this.#extent.y);
  }

  /** @type {import("./types.js").Water["contains"]} */
  contains({ x, y, z }) {
    const { body, point } = this.#locate(x, z);
    const bottom = body ? body.level(point) - body.extent.z : this.#extent.x > 0 ? -this.#extent.z : -Infinity;
    return y - this.#placement().centre.y > bottom && this.isOverWater(x, z);
  }

  /** @type {import("./types.js").Water["splash"]} */
  splash({ x, z }, strength) {
    if (strength > 0) this.#splashes = [...this.#splashes, { x, z, start: this.time, strength }].slice(-MAX_SPLASHES);
  }

  dispose() {
    this.removeFromParent();
    const drawn = this.surfaces.flatMap(({ geometry, material }) => [geometry, material]);
    for (const part of [...Object.values(this.#textures), ...this.#bodies.map(({ texture }) => texture), ...drawn]) part.dispose();
    this.#sceneCopy?.target.dispose();
  }

  /** Water is level and has its true size, however the object is tilted or scaled. */
  #placement() {
    const centre = this.getWorldPosition(new Vector3());
    return { centre, axis: new Vector3().setFromMatrixColumn(this.matrixWorld, 0).setY(0).normalize() };
  }

  /**
   * A position of the world in this object's space, and the lake or river there.
   * @param {number} x
   * @param {number} z
   */
  #locate(x, z) {
    const { centre, axis } = this.#placement();
    const [east, south] = [x - centre.x, z - centre.z];
    const point = new Vector3(east * axis.x + south * axis.z, 0, south * axis.x - east * axis.z);
    return { point, body: bodyAt(this.#bodies, point) };
  }

  /**
   * @param {Vector3} vector
   * @param {Vector3} target
   */
  #toWorldAxes({ x, y, z }, target) {
    const { axis } = this.#placement();
    return target.set(x * axis.x - z * axis.z, y, x * axis.z + z * axis.x);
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
    const shown = this.#splashes.filter(({ start }) => time >= start && time < start + SPLASH_SECONDS);
    const splashes = new Float32Array(4 * MAX_SPLASHES);
    splashes.set(shown.flatMap(({ x, z, start, strength }) => [x, z, time - start, strength]));
    this.#set({
      wb_time: period * fract(time / period),
      wb_wave_height: this.waveHeight,
      wb_reach: Math.max(this.waveHeight * reach, 0.001),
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
      wb_reflects_banks: look.reflectsBanks,
      wb_is_toon: look.toon,
    });
  }
}
