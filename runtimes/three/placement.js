// The space of a water object, which carries the waves. It is level, however the object is tilted.

import { Matrix3, Matrix4, Vector2, Vector3 } from "three";

export class Placement {
  /**
   * @param {import("three").Object3D} object
   * @param {Vector2} shift The object's own position in this space.
   */
  constructor(object, shift) {
    this.origin = object.getWorldPosition(new Vector3());
    const [x, y, z] = [0, 1, 2].map((axis) => new Vector3().setFromMatrixColumn(object.matrixWorld, axis));
    const [across, along] = [x, z].map((axis) => axis.clone().setY(0).setLength(axis.length()));
    this.origin.addScaledVector(across, -shift.x).addScaledVector(along, -shift.y);
    /** Its scale along y. */
    this.rise = y.length();
    /** The world's x and z of its x axis and of its z axis. */
    this.axes = [across.x, across.z, along.x, along.z];
    this.basis = new Matrix3(across.x, 0, along.x, 0, this.rise, 0, across.z, 0, along.z);
    this.inverse = this.basis.clone().invert();
  }

  matrix() {
    return new Matrix4().setFromMatrix3(this.basis).setPosition(this.origin);
  }

  /**
   * A position of the world in this space.
   * @param {number} x
   * @param {number} z
   */
  local(x, z) {
    const local = new Vector3(x, 0, z).sub(this.origin).applyMatrix3(this.inverse);
    return new Vector2(local.x, local.z);
  }
}
