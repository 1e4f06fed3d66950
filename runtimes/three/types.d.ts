import type { Mesh, MeshPhysicalMaterial, BufferGeometry, Object3D, Vector3 } from "three";
import type { WaterLook } from "./look.js";

export type { WaterLook };

export interface WaterOptions {
  /** The width and length of a pool or pond in metres. `[0, 0]` is an ocean that reaches the horizon. */
  size?: readonly [number, number];
  /** Metres that a pool or pond reaches down. */
  depth?: number;
  /** `"high"` draws the scene a second time, for refraction, caustics and edge foam. `"low"` is for phones. */
  quality?: "high" | "low";
}

/** Baked water. Its height in the world is the water's level, and its waves move, turn and scale with it. Positions are the world's, in metres. */
export interface Water extends Object3D {
  readonly look: WaterLook;
  /** The mesh, for its layers and shadow settings. Its vertices get their positions on the GPU. */
  readonly surface: Mesh<BufferGeometry, MeshPhysicalMaterial>;
  /** A mesh for each lake and river of a scene, or else `surface` alone. */
  readonly surfaces: readonly Mesh<BufferGeometry, MeshPhysicalMaterial>[];
  /** Scales the waves, from calm to rough. */
  waveHeight: number;
  /** The water's clock in seconds, which the shader and the queries share. */
  time: number;
  /** Whether the clock advances by itself. */
  playing: boolean;
  /** The world's y of the surface. On land, that of the nearest lake or river. */
  heightAt(x: number, z: number): number;
  /** The surface's unit normal. */
  normalAt(x: number, z: number, target?: Vector3): Vector3;
  /** The water's velocity at the surface, in metres a second. */
  velocityAt(x: number, z: number, target?: Vector3): Vector3;
  /** Whether a position is over this water, and not land or a rock. An ocean is everywhere. */
  isOverWater(x: number, z: number): boolean;
  /** Whether a point is in or above this water, and not under its depth. */
  contains(point: Vector3): boolean;
  /** Starts a ring of ripples, which changes the look and not the height. A strength of 1 suits a football. */
  splash(position: Vector3, strength: number): void;
  /** Takes it out of the scene, and frees its GPU memory. */
  dispose(): void;
}
