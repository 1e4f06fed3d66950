// Gives the tests `drive(job)`, which loads baked/a, answers queries about it, and draws it. tests/engines/jobs.py describes a job.

import * as THREE from "three";
import { loadWater } from "./baked/a_water.js";

function box(scene, { centre, size, color, glows }) {
  const rgb = new THREE.Color(...color);
  const material = glows ? new THREE.MeshBasicMaterial({ color: rgb }) : new THREE.MeshStandardMaterial({ color: rgb });
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), material);
  mesh.position.set(...centre);
  scene.add(mesh);
}

function sky() {
  const rows = Array.from({ length: 64 }, (_, row) => new THREE.Color("#c2dbf5").lerp(new THREE.Color("#4c80c9"), Math.min(Math.abs(row - 31.5) / 14, 1)));
  const pixels = rows.flatMap((color) => Array(128).fill([...color, 1].map(THREE.DataUtils.toHalfFloat)).flat());
  const texture = new THREE.DataTexture(new Uint16Array(pixels), 128, 64, THREE.RGBAFormat, THREE.HalfFloatType);
  return Object.assign(texture, { mapping: THREE.EquirectangularReflectionMapping, magFilter: THREE.LinearFilter, needsUpdate: true });
}

globalThis.drive = async (job) => {
  const renderer = new THREE.WebGLRenderer(job.renderer);
  renderer.setSize(...job.pixels);
  const scene = new THREE.Scene();
  scene.background = scene.environment = sky();
  scene.fog = job.fog ? new THREE.Fog(new THREE.Color(...job.fog), 5, 60) : null;
  const sun = new THREE.DirectionalLight("white", 3.8);
  sun.position.set(...job.sun);
  scene.add(sun);
  job.boxes.forEach((one) => box(scene, one));
  const camera = new THREE.PerspectiveCamera(50, job.pixels[0] / job.pixels[1], 0.1, 1000);
  camera.position.set(...job.eye);
  camera.lookAt(...job.target);
  renderer.render(scene, camera);
  const without = { ...renderer.info.memory };

  const water = await loadWater({ size: job.size ?? undefined, quality: job.quality });
  scene.add(water);
  water.position.y = job.level;
  water.playing = false;
  Object.assign(water.look, job.look);
  const answers = job.queries.map(([x, z, seconds]) => {
    water.time = seconds;
    return { height: water.heightAt(x, z), normal: [...water.normalAt(x, z)], velocity: [...water.velocityAt(x, z)] };
  });
  water.time = job.time - 0.8;
  job.splashes.forEach((position) => water.splash(new THREE.Vector3(...position), 2));
  water.time = job.time;
  renderer.render(scene, camera);
  const picture = renderer.domElement.toDataURL();

  water.playing = true;
  await new Promise((resolve) => setTimeout(resolve, 20));
  const hasPlayed = water.time > job.time;
  water.dispose();
  renderer.render(scene, camera);
  const { textures, geometries } = renderer.info.memory;
  return { answers, picture, hasPlayed, leaked: [textures - without.textures, geometries - without.geometries] };
};
