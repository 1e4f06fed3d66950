// The forces that float a hull, for any physics library. types.d.ts documents them.

import { MathUtils, Quaternion, Vector3 } from "three";

/** Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it. */
const FENDER = 0.3;

/** @type {import("./types.js").Buoyancy} */
export function buoyancy(waters, hull, body, seconds) {
  const { size, draught = 0.4, probes = [2, 2], damping = 0.45, drag = 1, gravity = 9.81 } = hull;
  const [position, velocity, spin] = [body.position, body.velocity, body.angularVelocity].map((vector) => new Vector3().copy(vector));
  const [force, torque] = [new Vector3(), new Vector3()];
  const around = [waters].flat().filter((water) => water.contains(position, Math.max(size[0], size[2]) / 2 + FENDER));
  const [water] = around.sort((a, b) => b.heightAt(position.x, position.z) - a.heightAt(position.x, position.z));
  if (!water) return { force, torque };
  const [across, along] = probes.map((count) => Math.max(count, 2));
  const [depth, turn] = [Math.min(draught, size[1]), new Quaternion(body.quaternion.x, body.quaternion.y, body.quaternion.z, body.quaternion.w)];
  // A stronger damper would overshoot within one step.
  const resistance = new Vector3(drag, Math.min(2 * damping * Math.sqrt(gravity / depth), 0.25 / seconds), drag);
  const flow = water.velocityAt(position.x, position.z);
  // Probes alone could straddle a rock, and hold the hull on it.
  const aground = offShore(water, position.x, position.z).multiplyScalar(2);
  for (let index = 0; index < across * along; index++) {
    const share = new Vector3((index % across) / (across - 1) - 0.5, 0, Math.floor(index / across) / (along - 1) - 0.5);
    const arm = share.multiply(new Vector3(...size)).multiplyScalar(0.7).applyQuaternion(turn);
    const { x, y, z } = arm.clone().add(position);
    // Each probe stands for a column of the hull. At 1, it displaces its share of the mass.
    const immersion = MathUtils.clamp(water.heightAt(x, z) - y + size[1] / 2, 0, size[1]) / depth;
    const push = flow.clone().sub(velocity).sub(spin.clone().cross(arm)).multiply(resistance).addScaledVector(offShore(water, x, z).add(aground), gravity);
    push.multiplyScalar(Math.min(immersion, 1)).add(new Vector3(0, gravity * immersion, 0)).multiplyScalar(body.mass / (across * along));
    force.add(push);
    torque.add(arm.cross(push));
  }
  return { force, torque };
}

/**
 * The push on a probe that is in a bank or a rock, in units of gravity.
 * @param {import("./types.js").Water} water
 * @param {number} x
 * @param {number} z
 */
function offShore(water, x, z) {
  const shore = water.shoreAt(x, z);
  return shore >= 0 ? new Vector3() : new Vector3(water.shoreAt(x + 0.1, z) - shore, 0, water.shoreAt(x, z + 0.1) - shore).setLength(Math.min(-shore / FENDER, 1));
}
