// The object that a game adds to its scene. types.d.ts documents its members.

import { Color, Object3D, PerspectiveCamera, SRGBColorSpace, Vector2, Vector3 } from "three";
import { MAX_BANDS } from "./bands.js";
import { nodeUniforms } from "./node_inputs.js";
import { Placement } from "./placement.js";
import { shiftOf } from "./pools.js";
import { firstCrossing } from "./raycast.js";
import { disposeCopies, isWebGL, sceneCopy } from "./scene_copy.js";
import { fract } from "./stored_map.js";
import { download, loadMap, sampled } from "./textures.js";
import { Surface } from "./view.js";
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
 * @property {string} glsl Its samplers, functions and macros.
 * @property {string} wgsl
 */

const MAX_SPLASHES = 32;
const SPLASH_SECONDS = 4;
/** A coast's map holds no higher ground than this, in metres. */
const INLAND = 2.9;
/** A number of indices. WebGPU warns of a draw with none. */
const NO_TRIANGLE = 1;

/** @type {number | undefined} */
let frameSeconds;

/** The time, held for as long as one callback runs, so that a frame's queries and its picture agree. */
function now() {
  if (frameSeconds === undefined) queueMicrotask(() => (frameSeconds = undefined));
  return (frameSeconds ??= performance.now() / 1000);
}

/** @type {typeof import("./node_material.js") | undefined} */
let nodes;

/** Only a game that draws with WebGPURenderer downloads its material. */
async function loadNodes() {
  nodes ??= await import("./node_material.js").catch((cause) => {
    throw new Error('waterbake: WebGPURenderer needs "three/webgpu" and "three/tsl"; add them to the import map', { cause });
  });
}

/**
 * @param {Bake} bake
 * @param {import("./types.js").WaterOptions} [options]
 * @returns {Promise<import("./types.js").Water>}
 */
export async function load(bake, { size = bake.size, depth = 5, quality = "high", renderer } = {}) {
  if (size.length !== 2 || !(size.every((side) => side > 0 && side < Infinity) || size.every((side) => side === 0))) {
    throw new RangeError(`waterbake: size is [${size}]; give a width and a length above 0, or [0, 0] for an ocean`);
  }
  if (!(depth > 0 && depth < Infinity)) throw new RangeError(`waterbake: depth is ${depth}; give the metres that the water reaches down, above 0`);
  if (quality !== "high" && quality !== "low") throw new RangeError(`waterbake: quality is "${quality}"; give "high" or "low"`);
  if (bake.constants.bodies.length + bake.constants.coasts.length && size[0] > 0) throw new RangeError("waterbake: coasts, lakes and rivers have their own shapes; leave out size");
  const [waves, ...maps] = await Promise.all([download(bake.data, (data) => new Waves(bake.constants, data)), ...bake.maps.map(loadMap)]);
  const { shape } = waves.flipbook;
  const copies = { band_height_map: waves.bands.heights, band_slope_map: waves.bands.slopes, [shape.channels > 1 ? "displacement_map" : "height_map"]: shape };
  const textures = Object.fromEntries([
    ...Object.entries(copies).filter(([, map]) => map.layers > 0).map(([name, map]) => [name, sampled(map.texture(true), { clamped: !map.wraps })]),
    ...bake.maps.map(({ uniform }, index) => [uniform, sampled(maps[index], uniform === "wb_lace" ? {} : bake.sampling)]),
  ]);
  if (renderer && !isWebGL(renderer)) await loadNodes();
  const water = new Water(bake, waves, textures, { size, depth, quality });
  for (const surface of water.surfaces) if (renderer && nodes && !isWebGL(renderer)) surface.useNodes(nodes.WaterNodeMaterial);
  return water;
}

class Water extends Object3D {
  waveHeight = 1;
  #bake;
  #waves;
  #textures;
  #options;
  /** @type {Record<string, import("three").IUniform>} */
  #uniforms = {};
  /** A pool's centre in the space of its waves, which it may share with others. */
  #shift = new Vector2();
  #playing = true;
  /** The clock's reading, less `now()` while it plays. */
  #clock = -now();
  /** @type {{at: import("three").Vector2, start: number, strength: number}[]} */
  #splashes = [];

  /**
   * @param {Bake} bake
   * @param {Waves} waves
   * @param {Record<string, import("three").Texture>} textures
   * @param {import("./view.js").Options} options
   */
  constructor(bake, waves, textures, options) {
    super();
    this.#bake = bake;
    this.#waves = waves;
    this.#textures = textures;
    this.#options = options;
    const controls = Object.entries(bake.look).map(([name, value]) => [name, Array.isArray(value) ? new Color().setRGB(value[0], value[1], value[2], SRGBColorSpace) : value]);
    /** @type {import("./types.js").WaterLook} */
    this.look = Object.fromEntries(controls);
    this.#set({ ...textures, wb_ocean: [0, 0], wb_sunlight: 0, wb_depth_range: 0, wb_log_range: 0, wb_bands: Float32Array.from({ length: 4 * MAX_BANDS }, (_, at) => bake.constants.bands[at] ?? 0) });
    // A material lists its uniforms when it is first compiled, which may be before it is drawn.
    this.#setUniforms(new PerspectiveCamera());
    this.surfaces = (waves.bodies.length && !waves.coast ? waves.bodies : [undefined, ...waves.bodies]).map((body) => {
      const surface = new Surface(bake, body, body ? undefined : waves.coast, this.#uniforms, options);
      surface.onBeforeRender = (renderer, scene, camera, geometry) => {
        const all = scene.overrideMaterial ? (geometry.userData.withoutSpray ?? Infinity) : Infinity;
        geometry.setDrawRange(0, this.#prepare(surface, renderer, scene, camera, options.quality === "high") ? all : NO_TRIANGLE);
      };
      for (const quad of [surface.underwater, surface.veil]) {
        quad.onBeforeRender = (renderer, scene, camera, geometry) => {
          const isNeeded = !scene.overrideMaterial && this.#mayHold(surface, camera);
          const isReady = this.#prepare(surface, renderer, scene, camera, isNeeded) && isNeeded;
          const hasTransparent = Boolean(this.#uniforms.wb_has_transparent.value);
          geometry.setDrawRange(0, isReady && (quad !== surface.veil || hasTransparent) ? Infinity : NO_TRIANGLE);
          surface.veil.visible ||= hasTransparent;
        };
      }
      surface.raycast = (raycaster, hits) => {
        const accepts = (/** @type {Vector3} */ { x, z }) => this.isOverWater(x, z) && waves.bodyAt(this.#placement().local(x, z)) === body;
        const hit = firstCrossing(raycaster, this.#boxOf(surface, 0), waves.constants.spacing, ({ x, y, z }) => y - this.heightAt(x, z), accepts);
        if (hit) hits.push({ ...hit, normal: this.normalAt(hit.point.x, hit.point.z), object: surface });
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
    const placement = this.#placement();
    return placement.origin.y + placement.rise * this.#probe(placement, x, z).height();
  }

  /** @type {import("./types.js").Water["normalAt"]} */
  normalAt(x, z, target = new Vector3()) {
    const placement = this.#placement();
    return target.copy(this.#probe(placement, x, z).normal()).applyNormalMatrix(placement.inverse.clone().transpose());
  }

  /** @type {import("./types.js").Water["velocityAt"]} */
  velocityAt(x, z, target = new Vector3()) {
    const placement = this.#placement();
    return target.copy(this.#probe(placement, x, z).velocity()).applyMatrix3(placement.basis);
  }

  /** @type {import("./types.js").Water["isOverWater"]} */
  isOverWater(x, z) {
    const [at, { size }] = [this.#placement().local(x, z), this.#options];
    const body = this.#waves.bodyAt(at);
    if (body || this.#waves.coast) return (body?.shore(at) ?? this.#waves.coast?.bedAt(at).depth ?? 0) > 0;
    return size[0] === 0 || (Math.abs(at.x - this.#shift.x) <= size[0] / 2 && Math.abs(at.y - this.#shift.y) <= size[1] / 2);
  }

  /** @type {import("./types.js").Water["shoreAt"]} */
  shoreAt(x, z) {
    const placement = this.#placement();
    const at = placement.local(x, z);
    return Math.hypot(placement.axes[0], placement.axes[1]) * (this.#waves.bodyAt(at)?.shore(at) ?? Infinity);
  }

  /** @type {import("./types.js").Water["contains"]} */
  contains({ x, y, z }, margin = 0) {
    const [placement, { size, depth }] = [this.#placement(), this.#options];
    const body = this.#waves.bodyAt(placement.local(x, z));
    const { coast, constants } = this.#waves;
    if (coast && !body) return coast.bedAt(placement.local(x, z)).depth > -Math.min(this.waveHeight * constants.reach, INLAND);
    const bottom = body ? body.level(placement.local(x, z)) - body.extent.z : size[0] > 0 ? -depth : -Infinity;
    return y > placement.origin.y + placement.rise * bottom && (body ? this.shoreAt(x, z) > -margin : this.isOverWater(x, z));
  }

  /** @type {import("./types.js").Water["splash"]} */
  splash({ x, z }, strength) {
    if (strength > 0) this.#splashes = [...this.#splashes, { at: this.#placement().local(x, z), start: this.time, strength }].slice(-MAX_SPLASHES);
  }

  /** @returns {this} Water with a look and a clock of its own, which shares this one's textures. */
  clone(recursive = true) {
    const twin = /** @type {this} */ (new Water(this.#bake, this.#waves, this.#textures, this.#options));
    const look = Object.entries(this.look).map(([name, value]) => [name, value instanceof Color ? value.clone() : value]);
    Object.assign(twin.copy(this, false), { look: Object.fromEntries(look), waveHeight: this.waveHeight, playing: this.playing, time: this.time });
    for (const child of recursive ? this.children.filter((child) => !(child instanceof Surface)) : []) twin.add(child.clone());
    return twin;
  }

  /** What other water still needs goes back to the GPU when that is drawn. */
  dispose() {
    this.removeFromParent();
    for (const part of [...Object.values(this.#textures), ...this.surfaces]) part.dispose();
    disposeCopies();
  }

  updateMatrixWorld(force = false) {
    super.updateMatrixWorld(force);
    if (this.#options.size[0] > 0) {
      const poolOf = (/** @type {Water} */ object) => ({ object, size: object.#options.size });
      const siblings = (this.parent?.children ?? []).filter((other) => other instanceof Water).filter((other) => other.#bake === this.#bake && other.#options.size[0] > 0);
      this.#shift = shiftOf(poolOf(this), siblings.map(poolOf));
      this.surface.moveTo(this.#shift);
    }
    for (const surface of this.surfaces) surface.volume = this.#boxOf(surface, surface.depth);
  }

  #placement() {
    return new Placement(this, this.#shift);
  }

  /**
   * The box in the world round a surface's waves, and this many metres under them.
   * @param {Surface} surface
   * @param {number} depth
   */
  #boxOf({ bounds }, depth) {
    const box = bounds.clone().expandByScalar(0.05 + 2 * this.waveHeight * this.#waves.constants.reach);
    box.translate(new Vector3(this.#shift.x, 0, this.#shift.y)).min.y -= depth;
    return box.applyMatrix4(this.#placement().matrix());
  }

  /**
   * Whether a camera's near plane may reach into the water.
   * @param {Surface} surface
   * @param {import("three").Camera} camera
   */
  #mayHold({ volume }, { matrixWorld, projectionMatrixInverse, reversedDepth }) {
    const corner = new Vector3(1, 1, reversedDepth ? 1 : -1).applyMatrix4(projectionMatrixInverse);
    const eye = new Vector3().setFromMatrixPosition(matrixWorld);
    return volume.distanceToPoint(eye) <= corner.length() && eye.y < this.heightAt(eye.x, eye.z) + 2 * corner.length() + 0.1;
  }

  /**
   * Returns whether the surface has the material that this renderer needs.
   * @param {Surface} surface
   * @param {import("three").WebGLRenderer} renderer
   * @param {import("three").Scene} scene
   * @param {import("three").Camera} camera
   * @param {boolean} readsScene
   */
  #prepare(surface, renderer, scene, camera, readsScene) {
    const needsNodes = !isWebGL(renderer);
    if (needsNodes && !("isNodeMaterial" in surface.material)) {
      // The frame that is being drawn has listed its materials already.
      loadNodes().then(() => nodes && !("isNodeMaterial" in surface.material) && surface.useNodes(nodes.WaterNodeMaterial));
      return false;
    }
    this.#setUniforms(camera, readsScene && !scene.overrideMaterial ? sceneCopy(renderer, scene, camera) : undefined);
    if (this.#waves.bodies.length) this.#findOcean(scene);
    if (needsNodes) {
      this.#set(nodeUniforms(renderer, scene, camera));
      surface.updateNodes();
    }
    return true;
  }

  /** @param {import("three").Scene} scene */
  #findOcean(scene) {
    // Lakes and rivers end where they lie in an ocean.
    let level = -Infinity;
    scene.traverseVisible((other) => {
      if (!(other instanceof Water) || other.#options.size[0] > 0 || (other.#waves.bodies.length && !other.#waves.coast)) return;
      const { origin, rise } = other.#placement();
      level = Math.max(level, origin.y + rise * (other.#waves.coast?.level ?? 0));
    });
    this.#set({ wb_ocean: level > -Infinity ? [level, 1] : [0, 0] });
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

  /**
   * @param {import("three").Camera} camera
   * @param {import("./scene_copy.js").Copy} [copy]
   */
  #setUniforms(camera, copy) {
    const [{ time, look }, { period, reach }, { origin, rise, axes }] = [this, this.#waves.constants, this.#placement()];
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
      wb_near: "near" in camera ? camera.near : 0,
      wb_projection: camera.projectionMatrix,
      wb_inverse_projection: camera.projectionMatrixInverse,
      wb_screen: copy?.opaque.texture,
      wb_depth_buffer: copy?.opaque.depthTexture,
      wb_has_transparent: copy?.hasTransparent ?? false,
      wb_transparent: copy?.hasTransparent ? copy.transparent.texture : undefined,
      wb_transparent_depth: copy?.hasTransparent ? copy.transparent.depthTexture : undefined,
    });
    for (const [name, value] of Object.entries(look)) this.#set({ [`wb_${name.replace(/[A-Z]/g, "_$&").toLowerCase()}`]: value });
  }
}
