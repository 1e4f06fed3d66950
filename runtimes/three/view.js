// Draws an ocean, a pool, or one lake or river: its surface, and the view from under it.

import { Box3, Mesh, PlaneGeometry, Vector3 } from "three";
import { movedMaterial, waterMaterial } from "./material.js";
import { HORIZON, MAX_CELLS, boundedGeometry, ringsGeometry, sprayGeometry } from "./meshes.js";
import { outlineGeometry } from "./outline.js";

/** @typedef {Record<string, import("three").IUniform>} Uniforms */
/** @typedef {{size: readonly number[], depth: number, quality: "high" | "low", edges: number[][], walls: boolean, mirror: boolean}} Options */

/** The index in a body's uniforms of its flag for shadows. */
const SHADOWS = 18;

/** The quad and then the surface come after other opaque things. A blended surface comes before other transparent ones. */
const ORDER = 1000;
/** A number of indices. WebGPU warns of a draw with none. */
export const NO_TRIANGLE = 1;
const QUADS = /** @type {const} */ (["quad", "veil"]);

/** @extends {Mesh<import("three").BufferGeometry, import("three").MeshPhysicalMaterial>} */
export class Surface extends Mesh {
  /** In the water's space, the box round the surface at rest. */
  bounds = new Box3();
  /** In the world, the box round the water when its matrix was last updated. */
  volume = new Box3();
  /** Metres that the water reaches down. */
  depth = 0;
  /** @type {Mesh<PlaneGeometry, import("three").Material>} The quad for the view from under the water. */
  underwater;
  /** @type {Mesh<PlaneGeometry, import("three").Material>} The same again, over transparent things. It is shown from the first frame that has one. */
  veil;
  /** @type {Mesh | undefined} */
  #spray;
  #own;
  #uniforms;
  #bake;
  #quality;
  /** @type {Map<import("three").Material, import("three").Material>} */
  #overrides = new Map();

  /**
   * @param {import("./water.js").Bake} bake
   * @param {import("./body.js").Body | undefined} body
   * @param {import("./coast.js").Coast | undefined} coast
   * @param {Uniforms} shared
   * @param {Options} options
   */
  constructor(bake, body, coast, shared, { size, depth, quality, edges, walls, mirror }) {
    const { constants } = bake;
    // A coast's ocean reads none of the maps of its rivers, nor they its bands. Many GPUs have only 16 samplers.
    const lacked = constants.coasts.map(() => (body ? "BANDS" : "BODY")).map((name) => `#undef WATER_HAS_${name}\n#define WATER_HAS_${name} false\n`);
    const glsl = `${bake.glsl}${lacked}${mirror ? "#define WATER_MIRRORS\n" : ""}`;
    const [spacing, halfSide] = quality === "high" ? [constants.spacing, constants.cells] : [2 * constants.spacing, constants.cells / 2];
    const hasRings = body ? body.constants.shelter > 0 : size[0] === 0;
    const reach = body ? 2 * Math.max(body.extent.x, body.extent.y) : HORIZON;
    const cut = edges.length > 0 ? outlineGeometry(edges, Math.max(spacing, (2 * Math.max(...size)) / MAX_CELLS), walls) : undefined;
    const atRest = body?.geometry() ?? cut ?? boundedGeometry(size[0] > 0 ? size : [2 * HORIZON, 2 * HORIZON], hasRings ? Infinity : spacing);
    super(hasRings ? ringsGeometry(spacing, halfSide, reach) : atRest);
    const own = {
      wb_grid: hasRings ? [spacing, halfSide] : [Math.max(spacing, Math.max(...size) / MAX_CELLS), 0],
      wb_bounds: body ? [body.centre.x, body.centre.z, body.extent.x, body.extent.y] : [0, 0, size[0] / 2, size[1] / 2],
      wb_level: body?.centre.y ?? coast?.level ?? 0,
      wb_walls: Number(walls && edges.length > 0),
      wb_depth: body?.extent.z ?? depth,
      wb_body: new Float32Array(body?.constants.uniforms ?? coast?.uniforms ?? Array(36).fill(0)),
      wb_field: (body?.field ?? coast?.bed)?.texture(false),
      wb_level_map: (body?.levels ?? coast?.swell)?.texture(false),
    };
    this.#uniforms = Object.fromEntries([
      ...Object.keys(shared).map((name) => [name, shared[body?.constants.prefix + name] ?? shared[name]]),
      ...Object.entries(own).map(([name, value]) => [name, { value }]),
    ]);
    this.#bake = bake;
    this.#quality = quality;
    this.#own = waterMaterial(glsl, this.#uniforms, quality);
    Object.defineProperty(this, "material", {
      get: this.#material,
      set: (material) => {
        this.#own = material;
      },
    });
    this.position.copy(body?.centre ?? new Vector3(0, own.wb_level, 0));
    atRest.computeBoundingBox();
    this.bounds.copy(atRest.boundingBox ?? this.bounds).translate(this.position);
    this.depth = body || size[0] > 0 ? own.wb_depth : HORIZON;
    this.frustumCulled = !hasRings && !walls;
    this.receiveShadow = body?.constants.uniforms[SHADOWS] !== 0;
    this.renderOrder = quality === "high" ? ORDER + 1 : -ORDER;
    [this.underwater, this.veil] = QUADS.map((kind) => Object.assign(new Mesh(new PlaneGeometry(2, 2), waterMaterial(glsl, this.#uniforms, kind)), { frustumCulled: false, renderOrder: ORDER, raycast() {} }));
    this.underwater.layers = this.veil.layers = this.layers;
    this.userData.isWater = this.underwater.userData.isWater = this.veil.userData.isWater = true;
    this.veil.visible = false;
    this.add(this.underwater, this.veil);
  }

  /** @param {import("three").Vector2} centre A pool's, in the space of its waves. */
  moveTo(centre) {
    centre.toArray(this.#uniforms.wb_bounds.value);
  }

  /** @param {boolean} shows Its mesh is made when it is first needed. */
  showSpray(shows) {
    if (shows && !this.#spray) {
      const { layers, renderOrder, userData } = this;
      const spray = Object.assign(new Mesh(sprayGeometry()), { layers, renderOrder, userData, frustumCulled: false, raycast() {} });
      spray.onBeforeRender = (renderer, scene, camera, geometry, ...more) => {
        this.onBeforeRender(renderer, scene, camera, geometry, ...more);
        if (scene.overrideMaterial) geometry.setDrawRange(0, NO_TRIANGLE);
      };
      this.add((this.#spray = Object.defineProperty(spray, "material", { get: () => this.#own })));
      spray.updateMatrixWorld();
    }
    if (this.#spray) this.#spray.visible = shows;
  }

  /** @param {typeof import("./node_material.js").WaterNodeMaterial} NodeMaterial It takes the place of the materials for WebGLRenderer. */
  useNodes(NodeMaterial) {
    const materials = [this.#quality, ...QUADS].map((kind) => new NodeMaterial(this.#bake, this.#uniforms, kind));
    [this, this.underwater, this.veil].forEach((mesh, index) => Object.assign(mesh, { material: materials[index] }));
  }

  /** Its shaders start without the code for outlines, dry volumes and lamps, and so compile sooner. */
  useWholeShaders() {
    for (const material of [this.#own, this.underwater.material, this.veil.material]) {
      const defines = Reflect.get(material, "defines");
      if (defines?.WATER_IS_PLAIN !== "true") continue;
      Object.assign(material, { defines: { ...defines, WATER_IS_PLAIN: "false" }, needsUpdate: true });
    }
  }

  /** A node material holds its own copy of the uniforms. */
  updateNodes() {
    for (const material of [this.#own, this.underwater.material, this.veil.material]) Reflect.get(material, "update")?.call(material, this.#uniforms);
  }

  dispose() {
    const quads = [this.underwater, this.veil].flatMap(({ geometry, material }) => [geometry, material]);
    const textures = [this.#uniforms.wb_field.value, this.#uniforms.wb_level_map.value];
    for (const part of [this.geometry, this.#spray?.geometry, this.#own, ...quads, ...textures, ...this.#overrides.values()]) part?.dispose();
  }

  /** An override would draw the mesh as it is stored. */
  #material() {
    /** @type {import("three").Object3D} */
    let root = this;
    while (root.parent) root = root.parent;
    const override = /** @type {import("three").Scene} */ (root).overrideMaterial;
    if (!override || !this.#own.allowOverride || "isNodeMaterial" in this.#own) return this.#own;
    if (!this.#overrides.has(override)) this.#overrides.set(override, movedMaterial(override, this.#bake.glsl, this.#uniforms));
    return this.#overrides.get(override);
  }
}
