// What a node material's stages cannot ask three.js for: the sun, and how depth is stored.

import { Vector3, WebGPUCoordinateSystem } from "three";

/**
 * The direction to the brightest directional light, and its strength.
 * @param {import("three").Scene} scene
 */
function sunOf(scene) {
  let sun = [0, 1, 0, 0];
  scene.traverseVisible((object) => {
    if (!("isDirectionalLight" in object || "isSunLight" in object)) return;
    const { color, intensity, target } = /** @type {import("three").DirectionalLight} */ (/** @type {unknown} */ (object));
    const direction = object.getWorldPosition(new Vector3()).sub(target?.getWorldPosition(new Vector3()) ?? new Vector3()).normalize();
    if ((direction.y * color.g * intensity) / Math.PI > sun[1] * sun[3]) sun = [...direction, (color.g * intensity) / Math.PI];
  });
  return sun;
}

/**
 * @param {object} renderer
 * @param {import("three").Scene} scene
 * @param {import("three").Camera} camera
 */
export function nodeUniforms(renderer, scene, camera) {
  const least = camera.reversedDepth || camera.coordinateSystem === WebGPUCoordinateSystem ? 0 : -1;
  const isLogarithmic = Reflect.get(renderer, "logarithmicDepthBuffer") && "isPerspectiveCamera" in camera;
  return {
    wb_sunlight: sunOf(scene),
    wb_depth_range: [least, 1, ...(camera.reversedDepth ? [1, 0] : [least, 1])],
    wb_log_range: isLogarithmic ? [Reflect.get(camera, "near"), Reflect.get(camera, "far")] : [0, 0],
  };
}
