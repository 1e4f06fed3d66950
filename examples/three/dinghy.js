import * as THREE from "three";
import { ParametricGeometry } from "three/addons/geometries/ParametricGeometry.js";
import { Floater } from "./floater.js";
import { DryVolume } from "./water/harbour_water.js";

const SIZE = new THREE.Vector3(1.9, 0.9, 4.8);
/** Metres a second squared. */
const THRUST = 2.2;

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {string} color
 */
export function painted(geometry, color) {
  return Object.assign(new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color, roughness: 0.6, side: THREE.DoubleSide })), { castShadow: true });
}

/**
 * A point of the hull, from the stern to the bow and from one gunwale to the other.
 * @param {number[]} shares Along and across it, and of its width and depth.
 */
function point(...[along, across, width, depth]) {
  const taper = 1 - (Math.max(along - 0.3, 0) / 0.7) ** 2.4;
  const down = depth * Math.abs(Math.sin(Math.PI * across)) ** 0.6 * (1 - along ** 8);
  return new THREE.Vector3(-0.5 * width * taper * Math.cos(Math.PI * across), 0.5 - down, (0.5 - along) * (0.6 + 0.4 * width)).multiply(SIZE);
}

/**
 * Its first row of triangles is the transom.
 * @param {number} width
 * @param {number} depth
 */
function shell(width, depth) {
  const geometry = new ParametricGeometry((u, v, target) => target.copy(u > 0.01 ? point((21 * u - 1) / 20, v, width, depth) : point(0, 0.5, width, 0)), 21, 14);
  geometry.computeVertexNormals();
  return geometry;
}

/** An open boat with an outboard motor. It points along -z. */
export class Dinghy extends Floater {
  constructor() {
    super(900, { size: SIZE.toArray(), volume: 2.8, probes: [2, 3], damping: 0.6, drag: 0.35, keel: 2.5 });
    const rim = Array.from({ length: 40 }, (_, step) => point(1 - Math.abs(step - 19.5) / 19.5, Number(step > 19), 0.95, 0));
    this.add(
      painted(shell(1, 1), "#bf291a"),
      painted(shell(0.89, 0.8), "#dbd6c7"),
      new DryVolume({ mesh: shell(0.94, 0.88) }),
      painted(new THREE.TubeGeometry(new THREE.CatmullRomCurve3(rim, true), 120, 0.07, 6, true), "#8c5e33"),
      painted(new THREE.BoxGeometry(1.55, 0.05, 0.3).translate(0, 0.25, -0.5), "#8c5e33"),
      painted(new THREE.BoxGeometry(1.6, 0.05, 0.4).translate(0, 0.25, 1.5), "#8c5e33"),
      painted(new THREE.BoxGeometry(0.3, 0.36, 0.45).translate(0, 0.62, 2.55), "#1a1c21"),
      painted(new THREE.BoxGeometry(0.08, 1.1, 0.14).translate(0, -0.1, 2.55), "#1a1c21"),
    );
    this.rotation.order = "YXZ";
  }

  /**
   * @param {import("./water/harbour_water.js").Water} water
   * @param {number} throttle From -1 to 1.
   * @param {number} tiller From -1 to 1.
   * @param {number} seconds
   */
  steer(water, throttle, tiller, seconds) {
    const [astern, motor] = [this.getWorldDirection(new THREE.Vector3()).setY(0), this.localToWorld(new THREE.Vector3(0, -0.9, 0.4 * SIZE.z))];
    const grip = Number(motor.y < water.heightAt(motor.x, motor.z, this.position));
    let thrust = -THRUST * throttle * grip;
    for (const end of [-1, 1]) {
      const { x, z } = this.position.clone().addScaledVector(astern, 0.7 * SIZE.z * end);
      if (!water.isOverWater(x, z)) thrust -= end * (4 + 3 * this.velocity.length());
    }
    this.angularVelocity.y += 0.9 * tiller * grip * (0.3 + 0.2 * this.velocity.length()) * seconds;
    this.step(water, astern.multiplyScalar(thrust), seconds);
  }
}
