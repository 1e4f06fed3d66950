// The scene without its water, which the surface refracts. All water shares the copies.

import { Box3, Color, DepthTexture, FloatType, HalfFloatType, Vector4, WebGLRenderTarget } from "three";

/** @typedef {{opaque: WebGLRenderTarget, transparent: WebGLRenderTarget, hasTransparent: boolean}} Copy */
/** @typedef {import("three").Material} Material */

/** Views of different sizes each keep their own copy, up to this many. */
const MAX_SIZES = 4;
/** @type {Map<string, Copy>} */
const copies = new Map();
/** @type {{renderer: object, camera: object, frame: number, copy: Copy} | undefined} */
let last;
/** @type {WeakMap<object, import("three").Camera>} */
const twins = new WeakMap();

export function disposeCopies() {
  for (const { opaque, transparent } of copies.values()) [opaque, transparent].forEach((target) => target.dispose());
  copies.clear();
  last = undefined;
}

/**
 * Call it while the renderer draws the scene. It makes one copy each time that the scene is drawn for a camera.
 * @param {import("three").WebGLRenderer} renderer
 * @param {import("three").Scene} scene
 * @param {import("three").Camera} camera
 */
export function sceneCopy(renderer, scene, camera) {
  if (last?.renderer === renderer && last.camera === camera && last.frame === rendersOf(renderer)) return last.copy;
  // Each of an ArrayCamera's cameras has its own viewport.
  const viewport = camera.viewport ?? viewportOf(renderer);
  // WebGPURenderer keeps one list of things for each camera, and is going through this one's.
  const eye = isWebGL(renderer) ? camera : twinOf(camera);
  const [copy, { water, opaque, transparent, submerged }] = [ofSize(viewport.z, viewport.w), materialsOf(scene)];
  /**
   * @param {WebGLRenderTarget} target
   * @param {Material[]} hidden
   */
  const draw = (target, hidden) => {
    renderer.setRenderTarget(target);
    withChanges(hidden.map((material) => [material, { visible: false }]), () => renderer.render(scene, eye));
  };
  const drawSubmerged = () => {
    const hidden = [...water, ...opaque, ...transparent.filter((material) => !submerged.includes(material))];
    renderer.setClearColor(0, 0);
    // Their depth is drawn apart, so that the clear corners of a sprite hide nothing.
    withChanges(submerged.map((material) => [material, { depthWrite: false }]), () => draw(copy.transparent, hidden));
    renderer.autoClear = false;
    withChanges(submerged.map((material) => [material, { depthWrite: true, depthTest: true, colorWrite: false }]), () => draw(copy.transparent, hidden));
  };
  aside(renderer, scene, eye, viewport, () => {
    draw(copy.opaque, [...water, ...transparent]);
    copy.hasTransparent = submerged.length > 0;
    if (copy.hasTransparent) withChanges([[scene, { background: null }]], drawSubmerged);
  });
  last = { renderer, camera, frame: rendersOf(renderer), copy };
  return copy;
}

/**
 * Draws all but the water and the background from another eye, while the renderer draws the scene for a camera.
 * @param {import("three").WebGLRenderer} renderer
 * @param {import("three").Scene} scene
 * @param {import("three").Camera} camera
 * @param {import("three").Camera} eye
 * @param {WebGLRenderTarget} target
 */
export function drawWithoutWater(renderer, scene, camera, eye, target) {
  /** @type {[object, object][]} */
  const hidden = materialsOf(scene).water.map((material) => [material, { visible: false }]);
  aside(renderer, scene, eye, camera.viewport ?? viewportOf(renderer), () => {
    renderer.setClearColor(0, 0);
    renderer.setRenderTarget(target);
    withChanges([...hidden, [scene, { background: null }]], () => renderer.render(scene, eye));
  });
}

/**
 * Runs an action that draws into other targets, and then lets the renderer go on where it was.
 * @param {import("three").WebGLRenderer} renderer
 * @param {import("three").Scene} scene
 * @param {import("three").Camera} eye
 * @param {Vector4} viewport
 * @param {() => void} action
 */
function aside(renderer, scene, eye, viewport, action) {
  const [output, face, mip] = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
  const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()];
  /** @type {[object, object][]} */
  const settings = [
    [renderer, { autoClear: true, autoClearColor: true, autoClearDepth: true }],
    [renderer.xr, { enabled: false }],
    [renderer.shadowMap, { autoUpdate: false }],
    [renderer.info, { autoReset: false }],
    // The water's own fog is the only one that the bed gets.
    [scene, { fog: null, matrixWorldAutoUpdate: false }],
    [eye, { matrixWorldAutoUpdate: false }],
  ];
  withChanges(settings, action);
  renderer.setClearColor(color, alpha);
  renderer.setRenderTarget(output, face, mip);
  if (isWebGL(renderer)) renderer.state.viewport(viewport);
}

/**
 * Whether it is a `WebGLRenderer`, and not a `WebGPURenderer`.
 * @param {object} renderer
 */
export function isWebGL(renderer) {
  return "isWebGLRenderer" in renderer;
}

/** @param {import("three").WebGLRenderer} renderer */
function rendersOf({ info }) {
  return info.render.frame ?? Reflect.get(info, "calls");
}

/** @param {import("three").WebGLRenderer} renderer */
function viewportOf(renderer) {
  if (isWebGL(renderer)) return renderer.getCurrentViewport(new Vector4());
  return renderer.getRenderTarget()?.viewport ?? renderer.getViewport(new Vector4()).multiplyScalar(renderer.getPixelRatio()).floor();
}

/** @param {import("three").Camera} camera */
function twinOf(camera) {
  const twin = twins.get(camera) ?? /** @type {import("three").Camera} */ (Reflect.construct(camera.constructor, []));
  twins.set(camera, twin);
  return Object.assign(twin.copy(camera, false), { _reversedDepth: camera.reversedDepth });
}

/**
 * @param {number} width
 * @param {number} height
 */
function ofSize(width, height) {
  const [key, target] = [`${width}x${height}`, () => new WebGLRenderTarget(width, height, { type: HalfFloatType, depthTexture: new DepthTexture(width, height, FloatType) })];
  if (!copies.has(key) && copies.size >= MAX_SIZES) disposeCopies();
  const copy = copies.get(key) ?? { opaque: target(), transparent: target(), hasTransparent: false };
  copies.set(key, copy);
  return copy;
}

/**
 * The scene's materials by kind. `submerged` are those of the transparent things that reach into some water's bounds.
 * @param {import("three").Scene} scene
 */
function materialsOf(scene) {
  /** @type {Set<Material>[]} */
  const [water, opaque, transparent] = [new Set(), new Set(), new Set()];
  /** @type {[Box3[], {object: import("three").Object3D, material: Material}[]]} */
  const [volumes, things] = [[], []];
  scene.traverseVisible((object) => {
    const materials = "material" in object ? /** @type {Material[]} */ ([object.material].flat()) : [];
    if ("volume" in object && object.userData.isWater) volumes.push(/** @type {Box3} */ (object.volume));
    for (const material of materials.filter(({ visible }) => visible)) {
      (object.userData.isWater ? water : material.transparent ? transparent : opaque).add(material);
      if (transparent.has(material)) things.push({ object, material });
    }
  });
  const box = new Box3();
  const submerged = things.filter(({ object }) => box.setFromObject(object) && volumes.some((volume) => volume.intersectsBox(box)));
  return { water: [...water], opaque: [...opaque], transparent: [...transparent], submerged: [...new Set(submerged.map(({ material }) => material))] };
}

/**
 * Gives each object some properties for as long as an action runs.
 * @param {[object, object][]} changes
 * @param {() => void} action
 */
function withChanges(changes, action) {
  const before = changes.map(([object, values]) => Object.fromEntries(Object.keys(values).map((key) => [key, Reflect.get(object, key)])));
  changes.forEach(([object, values]) => Object.assign(object, values));
  try {
    action();
  } finally {
    changes.forEach(([object], index) => Object.assign(object, before[index]));
  }
}
