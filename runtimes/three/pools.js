// Pools of one bake that touch show the waves of the first of them, so that they join up.

import { Box2, Vector2, Vector3 } from "three";

/** @typedef {{object: import("three").Object3D, size: readonly number[]}} Pool */

/** Metres by which two edges may miss each other. */
const SLACK = 0.01;

/**
 * A pool's centre in the space of its waves.
 * @param {Pool} pool
 * @param {Pool[]} siblings It is one of them.
 */
export function shiftOf(pool, siblings) {
  const { matrix, quaternion, scale } = pool.object;
  const toOwn = matrix.clone().invert();
  const areaOf = (/** @type {Pool} */ { object, size }) => {
    const { x, y, z } = new Vector3().copy(object.position).applyMatrix4(toOwn);
    const isAlike = Math.abs(y) < SLACK && object.quaternion.equals(quaternion) && object.scale.equals(scale);
    return isAlike ? new Box2().setFromCenterAndSize(new Vector2(x, z), new Vector2(size[0] + SLACK, size[1] + SLACK)) : new Box2();
  };
  const areas = siblings.map(areaOf).filter((area) => !area.isEmpty());
  const touches = (/** @type {Box2} */ area) => areas.filter((other) => other.intersectsBox(area)).length > 1;
  return (touches(areaOf(pool)) && areas.find(touches)?.getCenter(new Vector2()).negate()) || new Vector2();
}
