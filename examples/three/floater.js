import * as THREE from "three";
import { Wake, buoyancy } from "./water/harbour_water.js";

/** A box that floats and leaves a wake. It stands in for the rigid body of a physics library. */
export class Floater extends THREE.Group {
  velocity = new THREE.Vector3();
  angularVelocity = new THREE.Vector3();

  /**
   * @param {number} mass
   * @param {import("./water/harbour_water.js").Hull} hull
   */
  constructor(mass, hull) {
    super();
    this.mass = mass;
    this.hull = hull;
    this.add(new Wake({ size: hull.size }));
  }

  /**
   * @param {import("./water/harbour_water.js").Water} water
   * @param {THREE.Vector3} thrust Metres a second squared.
   * @param {number} seconds
   */
  step(water, thrust, seconds) {
    const [{ force, torque }, [x, y, z]] = [buoyancy(water, this.hull, this, seconds), this.hull.size];
    this.velocity.addScaledVector(force.divideScalar(this.mass).add(thrust).add({ x: 0, y: -9.81, z: 0 }), seconds);
    // Its ballast rights it.
    torque.addScaledVector(this.up.clone().applyQuaternion(this.quaternion).cross(this.up), 4 * this.mass);
    const inertia = new THREE.Vector3(y * y + z * z, x * x + z * z, x * x + y * y).multiplyScalar(this.mass / 12);
    this.angularVelocity.addScaledVector(torque.applyQuaternion(this.quaternion.clone().invert()).divide(inertia).applyQuaternion(this.quaternion), seconds);
    this.position.addScaledVector(this.velocity, seconds);
    this.rotateOnWorldAxis(this.angularVelocity.clone().normalize(), this.angularVelocity.length() * seconds).quaternion.normalize();
  }
}
