// The shape of a pool, as edges from one x and z to another. They all wind one way, and holes the other.

import { MathUtils, ShapeUtils, Vector2, Vector3 } from "three";
import { geometryOf, trianglesOf } from "./meshes.js";

/** @typedef {number[][]} Edges */

/** The rows of the shader's wb_outline. */
const MAX_ROWS = 128;
const ROUND_EDGES = 64;

/**
 * A plain rectangle has none.
 * @param {import("./types.js").WaterOptions & {size: readonly number[]}} options
 * @returns {Edges}
 */
export function edgesOf({ size, shape, outline, mesh, walls }) {
  if (mesh) return rimOf(mesh);
  if (!outline && (size[0] === 0 || (shape !== "round" && !walls))) return [];
  const round = Array.from({ length: ROUND_EDGES }, (_, at) => [Math.cos, Math.sin].map((part) => part((2 * Math.PI * at) / ROUND_EDGES)));
  const unit = shape === "round" ? round : [[1, 1], [-1, 1], [-1, -1], [1, -1]];
  const points = (outline ?? unit.map(([x, z]) => [(x * size[0]) / 2, (z * size[1]) / 2])).map(([x, z]) => new Vector2(x, z));
  if (ShapeUtils.isClockWise(points)) points.reverse();
  return points.map((start, at) => [...start, ...points[(at + 1) % points.length]]);
}

/**
 * The rim of the triangles that face up. An edge that two of them share cancels out.
 * @param {import("three").BufferGeometry} mesh
 */
function rimOf(mesh) {
  /** @type {Map<string, number[]>} */
  const rim = new Map();
  for (const { a, b, c } of trianglesOf(mesh).filter((triangle) => triangle.getNormal(new Vector3()).y > 0.01)) {
    for (const side of [[b, a], [c, b], [a, c]]) {
      const [start, end] = side.map(({ x, z }) => [x, z].map((metres) => Math.round(1000 * metres) / 1000));
      if (!rim.delete(String([end, start]))) rim.set(String([start, end]), [...start, ...end]);
    }
  }
  return [...rim.values()];
}

/**
 * The size of the least rectangle round them whose centre is the origin.
 * @param {Edges} edges
 */
export function sizeOf(edges) {
  return [0, 1].map((axis) => 2 * edges.reduce((most, edge) => Math.max(most, Math.abs(edge[axis])), 0));
}

/**
 * The x at which each edge that crosses a z does so, and then its x at other values of z.
 * @param {Edges} edges
 * @param {number[]} zs
 */
function crossings(edges, ...zs) {
  return edges.filter((edge) => edge[1] > zs[0] !== edge[3] > zs[0]).map((edge) => zs.map((z) => MathUtils.mapLinear(z, edge[1], edge[3], edge[0], edge[2])));
}

/**
 * @param {Edges} edges
 * @param {Vector2} at
 */
export function isInside(edges, at) {
  return crossings(edges, at.y).filter(([x]) => x > at.x).length % 2 === 1;
}

/**
 * For the shader. Their ends are moved to an ever coarser grid, until few enough have a length.
 * @param {Edges} edges
 */
export function outlineRows(edges) {
  let rows = edges;
  for (let cell = 0.01; rows.length > MAX_ROWS; cell *= 1.3) {
    rows = edges.map((edge) => edge.map((metres) => cell * Math.round(metres / cell))).filter((edge) => edge[0] !== edge[2] || edge[1] !== edge[3]);
  }
  return rows.flat();
}

/**
 * A grid of this spacing, cut to the outline. Walls reach down to a y of -1.
 * @param {Edges} edges
 * @param {number} spacing
 * @param {boolean} hasWalls
 */
export function outlineGeometry(edges, spacing, hasWalls) {
  const half = Math.floor(sizeOf(edges)[1] / 2 / spacing);
  const lines = [...new Set([...Array.from({ length: 2 * half + 1 }, (_, row) => (row - half) * spacing), ...edges.map((edge) => edge[1])])].sort((a, b) => a - b);
  const corners = [];
  for (const zs of lines.slice(1).map((z, row) => [lines[row], z])) {
    const sides = crossings(edges, (zs[0] + zs[1]) / 2, ...zs).sort((a, b) => a[0] - b[0]).map((side) => side.slice(1));
    for (let at = 0; at + 1 < sides.length; at += 2) {
      const [left, right] = sides.slice(at);
      for (let column = Math.floor(Math.min(...left) / spacing); column < Math.max(...right) / spacing; column++) {
        for (const end of [0, 1]) corners.push(...[0, 1].flatMap((step) => [MathUtils.clamp((column + step) * spacing, left[end], right[end]), 0, zs[end]]));
      }
    }
  }
  for (const [x, z, endX, endZ] of hasWalls ? edges : []) {
    const count = Math.ceil(Math.hypot(endX - x, endZ - z) / spacing);
    for (let part = 0; part < count; part++) {
      for (const y of [0, -1]) corners.push(...[part + 1, part].flatMap((at) => [MathUtils.lerp(x, endX, at / count), y, MathUtils.lerp(z, endZ, at / count)]));
    }
  }
  return geometryOf(corners, Array.from({ length: corners.length / 12 }, (_, quad) => [0, 3, 1, 0, 2, 3].map((corner) => 4 * quad + corner)).flat());
}
