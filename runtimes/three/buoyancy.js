// The forces that float a hull, for any physics library. types.d.ts documents them.

import { MathUtils, Quaternion, Vector3 } from "three";

/** Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it. */
const FENDER = 0.3;
/** Kilograms in a cubic metre of water. */
const DENSITY = 1000;
/** The most that the water lifts beyond the body's weight, in units of that. */
const MOST_LIFT = 4;
/** Metres a second at which a probe must hit the water for a splash. */
const SPLASH_SPEED = 1.5;

/** @type {WeakMap<object, import("./types.js").Water | undefined>} The water that each hull is in. */
const entered = new WeakMap();

/** @type {import("./types.js").Buoyancy} */
export function buoyancy(waters, hull, body, seconds) {
  const { x, y, z } = body.position;
  const around = [waters].flat().filter((water) => water.contains(new Vector3(x, y, z), Math.max(hull.size[0], hull.size[2]) / 2 + FENDER));
  const [water, before] = [around.sort((a, b) => b.heightAt(x, z) - a.heightAt(x, z)).at(0), entered.get(hull)];
  const { force, torque, deepest } = water ? floated(water, hull, body, seconds) : { force: new Vector3(), torque: new Vector3(), deepest: -Infinity };
  // A hull that only skims the surface stays in it.
  const now = deepest > (water === before ? -0.05 : 0) ? water : undefined;
  entered.set(hull, now);
  if (before && now !== before) hull.onExit?.(before);
  if (now && now !== before) hull.onEnter?.(now);
  return { force, torque };
}

/**
 * Its forces, and the metres that its lowest probe lies under the surface.
 * @param {import("./types.js").Water} water
 * @param {import("./types.js").Hull} hull
 * @param {import("./types.js").RigidBody} body
 * @param {number} seconds
 */
function floated(water, hull, body, seconds) {
  const { size, draught = 0.4, volume = 0, probes = [2, 2], damping = 0.45, drag = 1, keel = 0, splashes = true, gravity = 9.81 } = hull;
  const [position, velocity, spin] = [body.position, body.velocity, body.angularVelocity].map((vector) => new Vector3().copy(vector));
  const [across, along] = probes.map((count) => Math.max(count, 2));
  const turn = new Quaternion(body.quaternion.x, body.quaternion.y, body.quaternion.z, body.quaternion.w);
  // A stiffer spring, or a stronger damper, would overshoot within one step.
  const depth = Math.max(volume ? (size[1] * body.mass) / (DENSITY * volume) : Math.min(draught, size[1]), Math.min(Math.max(4 * gravity * seconds ** 2, 0.02), 0.8 * size[1]));
  const resistance = new Vector3(drag, 2 * damping * Math.sqrt(gravity / depth), drag).clampScalar(0, 0.25 / seconds);
  const [flow, abeam] = [water.velocityAt(position.x, position.z, undefined, position), new Vector3(1, 0, 0).applyQuaternion(turn)];
  // Probes alone could straddle a rock, and hold the hull on it.
  const aground = offShore(water, position.x, position.z).multiplyScalar(2);
  const [sum, fastest] = [{ force: new Vector3(), torque: new Vector3(), deepest: -Infinity }, 0.7 * Math.sqrt(gravity * size[1])];
  for (let index = 0; index < across * along; index++) {
    const share = new Vector3((index % across) / (across - 1) - 0.5, 0, Math.floor(index / across) / (along - 1) - 0.5);
    const arm = share.multiply(new Vector3(...size)).multiplyScalar(0.7).applyQuaternion(turn);
    const probe = arm.clone().add(position);
    const [under, slip] = [water.heightAt(probe.x, probe.z, position) - probe.y + size[1] / 2, flow.clone().sub(velocity).sub(spin.clone().cross(arm))];
    // Each probe stands for a column of the hull. Its lift beyond the weight ends as it rises fast, so that no hull is flung out.
    const excess = Math.min(MathUtils.clamp(under, 0, size[1]) / depth - 1, MOST_LIFT, (0.5 * fastest) / (gravity * seconds));
    const lift = 1 + excess * (excess > 0 ? MathUtils.clamp(1 + slip.y / fastest, 0, 1) : 1);
    const push = slip.clone().multiply(resistance).addScaledVector(abeam, Math.min(keel, 0.25 / seconds) * slip.dot(abeam));
    push.addScaledVector(offShore(water, probe.x, probe.z).add(aground), gravity).multiplyScalar(MathUtils.clamp(under / Math.min(depth, size[1]), 0, 1));
    sum.force.add(push.setY(push.y + gravity * lift).multiplyScalar(body.mass / (across * along)));
    sum.torque.add(arm.cross(push));
    sum.deepest = Math.max(sum.deepest, under);
    if (splashes && slip.y > SPLASH_SPEED && under > 0 && under <= slip.y * seconds) water.splash(probe, 4 * Math.min(size[0] / across, size[2] / along) ** 2 * slip.y);
  }
  return sum;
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
