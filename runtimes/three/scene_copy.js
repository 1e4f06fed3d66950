// The scene without its water, which the surface refracts.

import { DepthTexture, FloatType, HalfFloatType, Vector4, WebGLRenderTarget } from "three";

export class SceneCopy {
  target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthTexture: new DepthTexture(1, 1, FloatType) });
  /** The renderer's count of frames after the last copy. */
  #frame = -1;

  /**
   * Call it while the renderer draws the scene. It makes one copy each time that the scene is drawn.
   * @param {import("three").WebGLRenderer} renderer
   * @param {import("three").Scene} scene
   * @param {import("three").Camera} camera
   */
  update(renderer, scene, camera) {
    if (renderer.info.render.frame === this.#frame) return;
    /** @type {import("three").Object3D[]} */
    const surfaces = [];
    scene.traverseVisible((object) => object.userData.isWaterSurface && surfaces.push(object));
    const viewport = renderer.getCurrentViewport(new Vector4());
    const output = renderer.getRenderTarget();
    const { autoClear, xr, shadowMap, info } = renderer;
    const [isXr, updatesShadows, resetsInfo] = [xr.enabled, shadowMap.autoUpdate, info.autoReset];

    for (const surface of surfaces) surface.visible = false;
    xr.enabled = shadowMap.autoUpdate = info.autoReset = false;
    renderer.autoClear = true;
    this.target.setSize(viewport.z, viewport.w);
    renderer.setRenderTarget(this.target);
    renderer.render(scene, camera);

    for (const surface of surfaces) surface.visible = true;
    [xr.enabled, shadowMap.autoUpdate, info.autoReset] = [isXr, updatesShadows, resetsInfo];
    renderer.autoClear = autoClear;
    renderer.setRenderTarget(output);
    renderer.state.viewport(viewport);
    this.#frame = renderer.info.render.frame;
  }
}
