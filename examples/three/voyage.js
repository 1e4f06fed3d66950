// Steer out of the harbour, through the surf and into a storm, and dive overboard.

import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Daylight } from "./daylight.js";
import { Dinghy, painted } from "./dinghy.js";
import { Floater } from "./floater.js";
import { loadWater } from "./water/harbour_water.js";

const { clamp, lerp, smoothstep } = THREE.MathUtils;
/** Seconds. */
const STEP = 1 / 60;
const HARBOUR = new THREE.Vector3(160, 0.2, -131);
/** Metres from the harbour between which the storm builds. */
const STORM = [130, 420];

export const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
const [scene, camera, fog] = [new THREE.Scene(), new THREE.PerspectiveCamera(55, 1, 0.1, 3000), new THREE.FogExp2("#808c94", 0)];
const daylight = new Daylight(renderer, scene);
const land = await new GLTFLoader().loadAsync(new URL("./water/harbour_land.glb", import.meta.url).href);
export const water = Object.assign(await loadWater(), { playing: false, windSpeed: 4 });
water.look.reflectsThings = true;
export const boat = new Dinghy();
export const swimmer = new Floater(75, { size: [0.5, 0.6, 0.7], volume: 0.085, damping: 0.15, drag: 1.5 });
swimmer.add(painted(new THREE.SphereGeometry(0.27), "#f2b31a"), painted(new THREE.SphereGeometry(0.13).translate(0, 0.35, 0), "#1a1c21"));
let heading = -0.927;
boat.rotateY(heading).position.copy(HARBOUR);
scene.add(water, land.scene, boat).fog = fog;

/** @type {Set<string>} */
const keys = new Set();
addEventListener("keyup", ({ code }) => keys.delete(code));
addEventListener("keydown", ({ code }) => {
  keys.add(code);
  if (code === "Escape") swimmer.removeFromParent();
  if (code !== "Space" || swimmer.parent) return;
  swimmer.position.copy(boat.localToWorld(new THREE.Vector3(1.6, 1.2, 0)));
  swimmer.velocity.set(2, 2.5, 0).applyQuaternion(boat.quaternion).addScaledVector(boat.velocity, 0.5);
  scene.add(swimmer);
});

export function step() {
  const [ahead, left] = [["ArrowUp", "ArrowDown"], ["ArrowLeft", "ArrowRight"]].map(([more, less]) => Number(keys.has(more)) - Number(keys.has(less)));
  water.time += STEP;
  if (swimmer.parent) {
    heading += 1.5 * left * STEP;
    swimmer.step(water, new THREE.Vector3(0, keys.has("Space") ? -2.5 : 0, -2 * ahead).applyAxisAngle(scene.up, heading), STEP);
    boat.steer(water, 0, 0, STEP);
  } else {
    heading += 2 * STEP * Math.sin(boat.rotation.y - heading);
    boat.steer(water, ahead, left, STEP);
  }
  const wind = lerp(4, 24, smoothstep(boat.position.distanceTo(HARBOUR), STORM[0], STORM[1]));
  water.windSpeed += clamp(wind - water.windSpeed, -STEP, STEP);
  water.rain = smoothstep(water.windSpeed, 10, 20);
  // The wakes follow their hulls in each step, however seldom a frame is drawn.
  scene.updateMatrixWorld();
}

export function draw() {
  const [{ position }, behind] = swimmer.parent ? [swimmer, new THREE.Vector3(0, 0.8, 2.5)] : [boat, new THREE.Vector3(0, 3.4, 9)];
  const eye = camera.position.copy(behind).applyAxisAngle(scene.up, heading).add(position);
  if (!swimmer.parent) eye.y = Math.max(eye.y, water.heightAt(eye.x, eye.z) + 1.2);
  camera.lookAt(position.x, position.y + 0.3 * behind.y, position.z);
  const gloom = Math.round(20 * smoothstep(water.windSpeed, 6, 20)) / 20;
  daylight.setElevation(33, gloom);
  fog.density = 0.005 * gloom;
  water.look.glint = 1 - gloom;
  renderer.render(scene, camera);
}

function resize() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

resize();
addEventListener("resize", resize);
let played = performance.now() / 1000;
renderer.setAnimationLoop((milliseconds) => {
  for (played = Math.max(played, milliseconds / 1000 - 0.1); played < milliseconds / 1000; played += STEP) step();
  draw();
});
