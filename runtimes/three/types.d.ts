import type { Mesh, MeshPhysicalMaterial, BufferGeometry, Object3D, QuaternionLike, Vector3, Vector3Like } from "three";
import type { WaterLook } from "./look.js";

export type { WaterLook };

export interface WaterOptions {
  /** The width and length of a pool or pond in metres. `[0, 0]` is an ocean that reaches the horizon. */
  size?: readonly [number, number];
  /** `"round"` is the ellipse of that size. */
  shape?: "rectangle" | "round";
  /** The corners of a pool of any other shape, as x and z. */
  outline?: readonly (readonly number[])[];
  /** Or a geometry, whose triangles that face up give that shape. */
  mesh?: BufferGeometry;
  /** Whether a pool shows from its sides too, as a tank does. */
  walls?: boolean;
  /** Draws the scene once more, so that calm water reflects what is off the screen too. */
  mirror?: boolean;
  /** Metres that a pool or pond reaches down. */
  depth?: number;
  /** `"high"` draws the scene a second time, for refraction, caustics and edge foam. `"low"` is for phones. */
  quality?: "high" | "low";
  /** A `WebGPURenderer` needs a material that is downloaded apart. Give it here, or the water is missing from its first frames. */
  renderer?: object;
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
  /** Metres a second, from 0 to 33. Endless water follows it, and starts with its bake's own. */
  windSpeed: number;
  /** From 0 to 1. It rings and dulls the surface. */
  rain: number;
  /** The water's clock in seconds, which the shader and the queries share. */
  time: number;
  /** Whether the clock advances by itself. */
  playing: boolean;
  /** The world's y of the surface. On land, that of the nearest lake or river. Give the middle of a hull, to leave out the waves that its own wake is making. */
  heightAt(x: number, z: number, hull?: Vector3Like): number;
  /** The surface's unit normal. */
  normalAt(x: number, z: number, target?: Vector3): Vector3;
  /** The water's velocity at the surface, in metres a second. Wakes add only to its y. */
  velocityAt(x: number, z: number, target?: Vector3, hull?: Vector3Like): Vector3;
  /** Whether a position is over this water, and not land or a rock. An ocean is everywhere. */
  isOverWater(x: number, z: number): boolean;
  /** Metres to the shore of the nearest lake or river: negative on land and in rocks. It is infinite for an ocean or a pool. */
  shoreAt(x: number, z: number): number;
  /** Whether a point is in or above this water, and not under its depth. `margin` lets it lie that many metres into a bank or a rock. */
  contains(point: Vector3, margin?: number): boolean;
  /** Starts a ring of ripples and a crown of spray. A strength of 1 suits a football. */
  splash(position: Vector3, strength: number): void;
  /** Takes it out of the scene, and frees its GPU memory. */
  dispose(): void;
}

/** Leaves a wake in whichever water it moves through. Add it to the middle of the hull. It is followed each time that the scene's matrices are updated. */
export interface WakeObject extends Object3D {
  /** The hull's width, height and length in metres. It has a wake while it is within its height of the surface. */
  size: readonly number[];
}

/** No water is drawn in it: no surface, fog or caustics. It does not change what floats. */
export interface DryVolumeObject extends Object3D {
  /** Its box in metres, which is centred on it. */
  size: readonly number[];
  /** Takes the place of the box. It counts as its convex hull; several volumes make any other shape. */
  mesh?: BufferGeometry;
}

/** A box that floats. */
export interface Hull {
  /** Its width, height and length in metres. */
  size: readonly [number, number, number];
  /** Metres that its bottom lies under still water, whatever its mass. The default is 0.4. */
  draught?: number;
  /** The cubic metres that all of it displaces. If it is given, this and the mass decide the draught, and more than a tonne for each sinks it. */
  volume?: number;
  /** Probes across and along it. A long boat in short waves needs more than the default of 2 by 2. */
  probes?: readonly [number, number];
  /** How soon bobbing dies down. At 1 it does not overshoot, and the default is 0.45. */
  damping?: number;
  /** How soon it takes on the water's sideways speed, per second. The default is 1. */
  drag?: number;
  /** More drag across it, along its own x, so that it goes where it points. The default is 0. */
  keel?: number;
  /** Whether it splashes where it hits the water, as it does by default. */
  splashes?: boolean;
  /** Called when its bottom first touches a water, and when it has left it. Give the same hull in each step for these. */
  onEnter?(water: Water): void;
  onExit?(water: Water): void;
  /** That of the physics library, in m/s². The default is 9.81. */
  gravity?: number;
}

/** A rigid body whose centre of mass is the middle of its hull, in the world's axes and SI units. */
export interface RigidBody {
  mass: number;
  position: Vector3Like;
  quaternion: QuaternionLike;
  velocity: Vector3Like;
  angularVelocity: Vector3Like;
}

/** The force and the torque of the highest water that a hull is in, for a physics step of this many seconds. Gravity is not among them. */
export type Buoyancy = (waters: Water | Water[], hull: Hull, body: RigidBody, seconds: number) => { force: Vector3; torque: Vector3 };
