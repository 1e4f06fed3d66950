// The point and spot lights that reach a water, as the shader's wb_lamps.

import { Vector3 } from "three";

const MAX_LAMPS = 4;
/** Metres at which the shader's inverse square is as bright as a light with another decay, and the range of one that has none. */
const MATCHED = 2.5;
const RANGE = 30;

/**
 * For those nearest to the eye.
 * @param {(import("three").PointLight | import("three").SpotLight)[]} lamps
 * @param {Vector3} origin
 * @param {Vector3} eye
 * @param {(point: Vector3, metres: number) => boolean} isNearWater
 */
export function lampRows(lamps, origin, eye, isNearWater) {
  const placed = lamps.map((lamp) => ({ lamp, at: new Vector3().setFromMatrixPosition(lamp.matrixWorld), range: lamp.distance || RANGE }));
  const lit = placed.filter(({ lamp, at, range }) => lamp.intensity > 0 && isNearWater(at, range)).sort((a, b) => a.at.distanceTo(eye) - b.at.distanceTo(eye));
  return lit.slice(0, MAX_LAMPS).flatMap(({ lamp, at, range }) => {
    const light = lamp.color.clone().multiplyScalar((lamp.intensity / Math.PI) * MATCHED ** (2 - lamp.decay));
    const cone = "angle" in lamp ? [Math.cos(lamp.angle), ...lamp.target.getWorldPosition(new Vector3()).sub(at).normalize()] : [-2, 0, 0, 1];
    return [...at.sub(origin), range, ...light, ...cone, 0];
  });
}
