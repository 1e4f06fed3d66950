// A convex volume in which no water is drawn.

import { Box3, Object3D, Plane, Sphere, Vector3 } from "three";
import { trianglesOf } from "./meshes.js";

/** The rows of the shader's wb_dry, and the most planes of a mesh. */
const MAX_ROWS = 256;
const MAX_PLANES = 30;

/** @type {WeakMap<object, {box: Box3, planes: Plane[]}>} */
const shapes = new WeakMap();

/** types.d.ts documents it. */
export class DryVolume extends Object3D {
  /** @param {{size?: readonly number[], mesh?: import("three").BufferGeometry}} [options] */
  constructor({ size = [1, 1, 1], mesh } = {}) {
    super();
    this.size = size;
    this.mesh = mesh;
  }

  /** @param {this} source */
  copy(source, recursive = true) {
    return Object.assign(super.copy(source, recursive), { size: source.size, mesh: source.mesh });
  }
}

/**
 * The shader's wb_dry, the nearest to the eye first.
 * @param {DryVolume[]} volumes
 * @param {Vector3} origin
 * @param {Vector3} eye
 */
export function dryRows(volumes, origin, eye) {
  const away = (/** @type {DryVolume} */ { matrixWorld }) => new Vector3().setFromMatrixPosition(matrixWorld).distanceTo(eye);
  const rows = [];
  for (const { size, mesh, matrixWorld } of [...volumes].sort((a, b) => away(a) - away(b))) {
    const { box, planes } = mesh ? hullOf(mesh) : boxShape(new Box3().setFromCenterAndSize(new Vector3(), new Vector3(...size)));
    const placed = matrixWorld.clone().setPosition(new Vector3().setFromMatrixPosition(matrixWorld).sub(origin));
    const { center, radius } = box.clone().applyMatrix4(placed).getBoundingSphere(new Sphere());
    if (rows.length / 4 + 2 + planes.length > MAX_ROWS) break;
    rows.push(...center, radius, planes.length, 0, 0, 0, ...planes.map((plane) => plane.clone().applyMatrix4(placed)).flatMap(({ normal, constant }) => [...normal, -constant]));
  }
  return rows;
}

/** @param {Box3} box */
function boxShape(box) {
  const axes = [0, 1, 2].map((axis) => new Vector3().setComponent(axis, 1));
  return { box, planes: axes.flatMap((axis) => [new Plane(axis, -axis.dot(box.max)), new Plane(axis.clone().negate(), axis.dot(box.min))]) };
}

/**
 * Adds the faces of a mesh's convex hull to its box, each time the one that lies deepest in the planes so far.
 * @param {import("three").BufferGeometry} mesh
 */
function hullOf(mesh) {
  const known = shapes.get(mesh);
  if (known) return known;
  const triangles = trianglesOf(mesh);
  const corners = triangles.flatMap(({ a, b, c }) => [a, b, c]);
  const { box, planes } = boxShape(new Box3().setFromPoints(corners));
  const slack = 0.002 * box.min.distanceTo(box.max);
  const faces = triangles.filter((triangle, at) => at % Math.ceil(triangles.length / 300) === 0 && triangle.getArea() > 0).flatMap((triangle) => [1, -1].flatMap((sign) => {
    const [normal, middle] = [triangle.getNormal(new Vector3()).multiplyScalar(sign), triangle.getMidpoint(new Vector3())];
    const plane = new Plane(normal, -corners.reduce((most, corner) => Math.max(most, corner.dot(normal)), -Infinity));
    return plane.distanceToPoint(middle) > -5 * slack ? [{ plane, middle: plane.projectPoint(middle, new Vector3()) }] : [];
  }));
  while (planes.length < MAX_PLANES) {
    const gaps = faces.map(({ middle }) => Math.min(...planes.map((plane) => -plane.distanceToPoint(middle))));
    if (Math.max(...gaps) < slack) break;
    planes.push(faces[gaps.indexOf(Math.max(...gaps))].plane);
  }
  shapes.set(mesh, { box, planes });
  return { box, planes };
}
