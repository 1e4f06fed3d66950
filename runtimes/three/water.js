// The object that a game adds to its scene. types.d.ts documents its members.

import { Color, Object3D, PerspectiveCamera, SRGBColorSpace, Vector2, Vector3 } from "three";
import { MAX_BANDS } from "./bands.js";
import { dryRows } from "./dry_volume.js";
import { lampRows } from "./lamps.js";
import { Lists } from "./lists.js";
import { Mirror } from "./mirror.js";
import { nodeUniforms } from "./node_inputs.js";
import { checked } from "./options.js";
import { isInside, outlineRows } from "./outline.js";
import { Placement } from "./placement.js";
import { shiftOf } from "./pools.js";
import { firstCrossing } from "./raycast.js";
import { disposeCopies, isWebGL, sceneCopy } from "./scene_copy.js";
import { fract } from "./stored_map.js";
import { surroundingsOf } from "./surroundings.js";
import { download, loadMap, sampled } from "./textures.js";
import { NO_TRIANGLE, Surface } from "./view.js";
import { Wakes } from "./wakes.js";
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

/** A coast's map holds no higher ground than this, in metres. */
const INLAND = 2.9;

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
export async function load(bake, options = {}) {
  const [{ renderer }, own] = [options, checked(bake, options)];
  const [waves, ...maps] = await Promise.all([download(bake.data, (data) => new Waves(bake.constants, data)), ...bake.maps.map(loadMap)]);
  const { shape } = waves.flipbook;
  const copies = { band_height_map: waves.bands.heights, band_slope_map: waves.bands.slopes, [shape.channels > 1 ? "displacement_map" : "height_map"]: shape };
  const textures = Object.fromEntries([
    ...Object.entries(copies).filter(([, map]) => map.layers > 0).map(([name, map]) => [name, sampled(map.texture(true), { clamped: !map.wraps })]),
    ...bake.maps.map(({ uniform }, index) => [uniform, sampled(maps[index], uniform === "wb_lace" ? {} : bake.sampling)]),
  ]);
  if (renderer && !isWebGL(renderer)) await loadNodes();
  const water = new Water(bake, waves, textures, own);
  for (const surface of water.surfaces) if (renderer && nodes && !isWebGL(renderer)) surface.useNodes(nodes.WaterNodeMaterial);
  return water;
}

class Water extends Object3D {
  waveHeight = 1;
  rain = 0;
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
  #wakes = new Wakes();
  #lists = new Lists();
  #outline;
  #mirror;
  /** @type {ReturnType<surroundingsOf>} */
  #around = { wakes: [], volumes: [], lamps: [] };
  /** @type {{camera?: object, time?: number}} What its lists and its mirror are for. */
  #drawn = {};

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
    this.#outline = outlineRows(options.edges);
    this.#mirror = options.mirror ? new Mirror() : undefined;
    this.windSpeed = bake.constants.windSpeed;
    const controls = Object.entries(bake.look).map(([name, value]) => [name, Array.isArray(value) ? new Color().setRGB(value[0], value[1], value[2], SRGBColorSpace) : value]);
    /** @type {import("./types.js").WaterLook} */
    this.look = Object.fromEntries(controls);
    this.#set({ ...textures, wb_ocean: [0, 0], wb_mirror_view: Array(8).fill(0), wb_mirror_map: this.#mirror?.target.texture, wb_sunlight: 0, wb_depth_range: 0, wb_log_range: 0, wb_bands: Float32Array.from({ length: 4 * MAX_BANDS }, (_, at) => bake.constants.bands[at] ?? 0) });
    // A material lists its uniforms when it is first compiled, which may be before it is drawn.
    this.#setUniforms(new PerspectiveCamera());
    this.#setLists(new Vector3());
    this.surfaces = (waves.bodies.length && !waves.coast ? waves.bodies : [undefined, ...waves.bodies]).map((body) => {
      const surface = new Surface(bake, body, body ? undefined : waves.coast, this.#uniforms, options);
      surface.onBeforeRender = (renderer, scene, camera, geometry) => {
        geometry.setDrawRange(0, this.#prepare(surface, renderer, scene, camera, options.quality === "high") ? Infinity : NO_TRIANGLE);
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
  heightAt(x, z, hull) {
    return this.#heightOfWaves(x, z) + this.#heightOfWakes(x, z, 0, hull);
  }

  /** @type {import("./types.js").Water["normalAt"]} */
  normalAt(x, z, target = new Vector3()) {
    const placement = this.#placement();
    const slope = (/** @type {number} */ east, /** @type {number} */ south) => 100 * (this.#heightOfWakes(x + east, z + south) - this.#heightOfWakes(x - east, z - south));
    target.copy(this.#probe(placement, x, z).normal()).applyNormalMatrix(placement.inverse.clone().transpose());
    return target.addScaledVector(new Vector3(slope(0.005, 0), 0, slope(0, 0.005)), -target.y).normalize();
  }

  /** @type {import("./types.js").Water["velocityAt"]} */
  velocityAt(x, z, target = new Vector3(), hull = undefined) {
    const placement = this.#placement();
    target.copy(this.#probe(placement, x, z).velocity()).applyMatrix3(placement.basis);
    return target.setY(target.y + 50 * (this.#heightOfWakes(x, z, 0.01, hull) - this.#heightOfWakes(x, z, -0.01, hull)));
  }

  /** @type {import("./types.js").Water["isOverWater"]} */
  isOverWater(x, z) {
    const [at, { size, edges }] = [this.#placement().local(x, z), this.#options];
    const body = this.#waves.bodyAt(at);
    if (body || this.#waves.coast) return (body?.shore(at) ?? this.#waves.coast?.bedAt(at).depth ?? 0) > 0;
    if (edges.length > 0) return isInside(edges, at.sub(this.#shift));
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
    const { coast, reach } = this.#blown();
    if (coast && !body) return coast.bedAt(placement.local(x, z)).depth > -Math.min(this.waveHeight * reach, INLAND);
    const bottom = body ? body.level(placement.local(x, z)) - body.extent.z : size[0] > 0 ? -depth : -Infinity;
    return y > placement.origin.y + placement.rise * bottom && (body ? this.shoreAt(x, z) > -margin : this.isOverWater(x, z));
  }

  /** @type {import("./types.js").Water["splash"]} */
  splash({ x, z }, strength) {
    if (strength > 0) this.#wakes.splash(new Vector3(x, this.#heightOfWaves(x, z), z).sub(this.#placement().origin), this.time, strength);
  }

  /** @returns {this} Water with a look and a clock of its own, which shares this one's textures. */
  clone(recursive = true) {
    const twin = /** @type {this} */ (new Water(this.#bake, this.#waves, this.#textures, this.#options));
    const look = Object.entries(this.look).map(([name, value]) => [name, value instanceof Color ? value.clone() : value]);
    Object.assign(twin.copy(this, false), { look: Object.fromEntries(look), waveHeight: this.waveHeight, windSpeed: this.windSpeed, rain: this.rain, playing: this.playing, time: this.time });
    for (const child of recursive ? this.children.filter((child) => !(child instanceof Surface)) : []) twin.add(child.clone());
    return twin;
  }

  /** What other water still needs goes back to the GPU when that is drawn. */
  dispose() {
    this.removeFromParent();
    for (const part of [...Object.values(this.#textures), ...this.surfaces, this.#lists.texture, this.#mirror?.target]) part?.dispose();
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
    [this.#around, this.#drawn] = [surroundingsOf(this), {}];
    this.#followWakes();
    const { bands, bodies, coast } = this.#blown();
    const isBlowing = this.#options.size[0] === 0 && bodies.length === 0 && Math.hypot(...bands.weather.slice(-3, -1)) > 0;
    this.surface.showSpray(this.#options.quality === "high" && (Boolean(coast) || isBlowing || this.#wakes.hasSplashes));
  }

  #followWakes() {
    const [{ origin, basis, inverse }, hulls] = [this.#placement(), new Map()];
    for (const wake of this.#around.wakes) {
      const at = wake.getWorldPosition(new Vector3());
      if (this.contains(at) && Math.abs(at.y - this.#heightOfWaves(at.x, at.z)) < wake.size[1]) hulls.set(wake, new Vector2(at.x - origin.x, at.z - origin.z));
    }
    this.#wakes.follow(hulls, this.time, (offset) => {
      const at = new Vector3(offset.x, 0, offset.y).applyMatrix3(inverse);
      const { x, z } = this.#waves.current(new Vector2(at.x, at.z)).applyMatrix3(basis);
      return new Vector2(x, z);
    });
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  #heightOfWaves(x, z) {
    const placement = this.#placement();
    return placement.origin.y + placement.rise * this.#probe(placement, x, z).height();
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {import("three").Vector3Like} [hull]
   */
  #heightOfWakes(x, z, later = 0, hull = undefined) {
    if (this.#wakes.isEmpty) return 0;
    const { origin } = this.#placement();
    return this.#wakes.height(new Vector2(x - origin.x, z - origin.z), this.time + later, hull && new Vector2(hull.x - origin.x, hull.z - origin.z));
  }

  /**
   * The world's y of the water at rest.
   * @param {Vector3} point
   */
  #levelAt({ x, z }) {
    const placement = this.#placement();
    const at = placement.local(x, z);
    return placement.origin.y + placement.rise * (this.#waves.bodyAt(at)?.level(at) ?? this.#waves.coast?.level ?? 0);
  }

  /** Its waves, which its clones share, in its own wind. */
  #blown() {
    this.#waves.bands.blow(this.windSpeed);
    return this.#waves;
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
    const box = bounds.clone().expandByScalar(0.05 + 2 * this.waveHeight * this.#blown().reach);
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
    if (this.#drawn.camera !== camera || this.#drawn.time !== this.time) {
      const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
      this.#drawn = { camera, time: this.time };
      if (this.#mirror && !scene.overrideMaterial) this.#set({ wb_mirror_view: this.#mirror.draw(renderer, scene, camera, this.#levelAt(eye), this.#placement().origin) });
      this.#setLists(eye);
    }
    if (["wb_dry_rows", "wb_outline_rows", "wb_lamp_rows"].some((name) => this.#uniforms[name]?.value)) surface.useWholeShaders();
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
    return this.#blown().probe(placement.local(x, z), this.time, this.waveHeight);
  }

  /** @param {Vector3} eye */
  #setLists(eye) {
    const [{ origin }, { volumes, lamps }] = [this.#placement(), this.#around];
    const isNear = (/** @type {Vector3} */ at, /** @type {number} */ metres) => this.surfaces.some(({ volume }) => volume.distanceToPoint(at) < metres);
    const wb_wakes = this.#wakes.rows(this.time, new Vector2(eye.x - origin.x, eye.z - origin.z));
    this.#set(this.#lists.set({ wb_wakes, wb_dry: dryRows(volumes, origin, eye), wb_outline: this.#outline, wb_lamps: lampRows(lamps, origin, eye, isNear) }));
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
    const [{ time, look }, { constants: { period }, reach, bands }, { origin, rise, axes }] = [this, this.#blown(), this.#placement()];
    this.#set({
      wb_time: period * fract(time / period),
      wb_wave_height: this.waveHeight,
      wb_reach: Math.max(this.waveHeight * reach, 0.001),
      wb_wind: [...bands.weather.slice(-6, -3), 0],
      wb_spindrift: bands.weather.slice(-3, -1),
      wb_rain: [Math.min(Math.max(this.rain, 0), 1), 600 * fract(time / 600)],
      wb_origin: [...origin, rise],
      wb_axes: axes,
      wb_band_states: bands.states(time).slice(),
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
