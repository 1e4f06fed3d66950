// Draws the scene from a camera's mirror image, for the shader's wb_mirrored_scene.

import { Box2, HalfFloatType, MathUtils, PerspectiveCamera, Vector2, Vector3, WebGLRenderTarget } from "three";
import { drawWithoutWater } from "./scene_copy.js";

/** The picture reaches this many times the eye's height. Flatter rays are found on the screen. */
const REACH = 7;

export class Mirror {
  target = new WebGLRenderTarget(1024, 1024, { type: HalfFloatType });
  #eye = new PerspectiveCamera().rotateX(Math.PI / 2);

  /**
   * Returns wb_mirror_view.
   * @param {import("three").WebGLRenderer} renderer
   * @param {import("three").Scene} scene
   * @param {import("three").Camera} camera
   * @param {number} level The world's y of the water.
   * @param {Vector3} origin
   */
  draw(renderer, scene, camera, level, origin) {
    const at = new Vector3().setFromMatrixPosition(camera.matrixWorld);
    const rise = at.y - level;
    if (rise <= 0.05 || !(camera instanceof PerspectiveCamera)) return Array(8).fill(0);
    const crossing = (/** @type {unknown} */ _, /** @type {number} */ sample) => {
      const { x, y, z } = new Vector3((sample % 3) - 1, Math.floor(sample / 3) - 1, 0.5).unproject(camera).sub(at).normalize();
      return new Vector2(x, z).divideScalar(Math.max(-y, 0.01)).clampLength(0, REACH).multiplyScalar(rise);
    };
    const window = new Box2().setFromPoints(Array.from({ length: 9 }, crossing));
    const [middle, side] = [window.getCenter(new Vector2()), 1.2 * Math.max(...window.getSize(new Vector2()))];
    const half = Math.max(Math.abs(middle.x), Math.abs(middle.y)) + side / 2;
    const eye = Object.assign(this.#eye, { fov: MathUtils.radToDeg(2 * Math.atan2(half, rise)), near: rise, far: rise + camera.far });
    eye.layers.mask = camera.layers.mask;
    eye.position.copy(at).setY(level - rise);
    eye.setViewOffset(2 * half, 2 * half, half + middle.x - side / 2, half - middle.y - side / 2, side, side);
    eye.updateMatrixWorld();
    drawWithoutWater(renderer, scene, camera, eye, this.target);
    at.sub(origin);
    return [...at, level - origin.y, at.x + middle.x, at.z + middle.y, side, 0];
  }
}
