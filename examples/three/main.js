import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { Boat } from "./boat.js";
import { Daylight } from "./daylight.js";
import { loadWater } from "./water/ocean_water.js";

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

const scene = new THREE.Scene();
const water = await loadWater();
const boat = new Boat();
const daylight = new Daylight(renderer, scene);
scene.add(water, boat);

const camera = new THREE.PerspectiveCamera(50, 1, 0.1, 2000);
camera.position.set(0, 3.5, 12);
const controls = new OrbitControls(camera, renderer.domElement);
Object.assign(controls, { minDistance: 4, maxDistance: 300, maxPolarAngle: 1.5, enablePan: false });
controls.target.y = 1.5;

function resize() {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

function readSliders() {
  const values = new FormData(document.forms[0]);
  water.waveHeight = Number(values.get("waves"));
  water.look.crestFoam = Number(values.get("foam"));
  water.look.clarity = Number(values.get("clarity"));
  water.look.toon = values.has("toon");
  daylight.setElevation(Number(values.get("sun")));
}

/** @param {MouseEvent} click */
function splashAt({ clientX, clientY }) {
  const caster = new THREE.Raycaster();
  caster.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  const [hit] = caster.intersectObject(water);
  if (hit) water.splash(hit.point, 4);
}

resize();
readSliders();
addEventListener("resize", resize);
document.forms[0].addEventListener("input", readSliders);
let hasOrbited = false;
renderer.domElement.addEventListener("pointerdown", () => (hasOrbited = false));
renderer.domElement.addEventListener("pointermove", (move) => (hasOrbited ||= Math.hypot(move.movementX, move.movementY) > 2));
renderer.domElement.addEventListener("click", (click) => hasOrbited || splashAt(click));

let lastTime = water.time;
renderer.setAnimationLoop(() => {
  boat.float(water, water.time - lastTime);
  lastTime = water.time;
  controls.update();
  camera.position.y = Math.max(camera.position.y, water.heightAt(camera.position.x, camera.position.z) + 0.6);
  renderer.render(scene, camera);
});
