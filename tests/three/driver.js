// Gives the tests `drive(job)`, which loads baked/a, answers queries about it, and draws it. tests/engines/jobs.py describes a job.

import * as THREE from "three";
import { DryVolume, Wake, buoyancy, loadWater } from "./baked/a_water.js";

function box(scene, { centre, size, color, glows, opacity = 1 }) {
  const rgb = new THREE.Color(...color);
  const material = glows ? new THREE.MeshBasicMaterial({ color: rgb }) : new THREE.MeshStandardMaterial({ color: rgb });
  Object.assign(material, { opacity, transparent: opacity < 1 });
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), material);
  mesh.position.set(...centre);
  mesh.castShadow = mesh.receiveShadow = true;
  scene.add(mesh);
}

function sky() {
  const rows = Array.from({ length: 64 }, (_, row) => new THREE.Color("#c2dbf5").lerp(new THREE.Color("#4c80c9"), Math.min(Math.abs(row - 31.5) / 14, 1)));
  const pixels = rows.flatMap((color) => Array(128).fill([...color, 1].map(THREE.DataUtils.toHalfFloat)).flat());
  const texture = new THREE.DataTexture(new Uint16Array(pixels), 128, 64, THREE.RGBAFormat, THREE.HalfFloatType);
  return Object.assign(texture, { mapping: THREE.EquirectangularReflectionMapping, magFilter: THREE.LinearFilter, needsUpdate: true });
}

function cameraOf({ pixels: [width, height], orthographic, far = 1000, target }, eye) {
  const [right, top] = [(orthographic * width) / height / 2, orthographic / 2];
  const camera = orthographic ? new THREE.OrthographicCamera(-right, right, top, -top, 0.1, far) : new THREE.PerspectiveCamera(50, width / height, 0.1, far);
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  return camera;
}

/** Other ways to draw the job's view, each of which ends with that on the canvas. */
const WAYS = {
  /** As the second eye, after one that looks at the sky. */
  array(renderer, scene, camera, job) {
    const eyes = [cameraOf(job, [0, -3, 20]), camera].map((eye) => Object.assign(eye, { viewport: new THREE.Vector4(0, 0, ...job.pixels) }));
    eyes[0].viewport.set(0, 0, 8, 8);
    renderer.render(scene, Object.assign(new THREE.ArrayCamera(eyes), { projectionMatrix: camera.projectionMatrix, matrixWorld: camera.matrixWorld, matrixWorldAutoUpdate: false, matrixWorldInverse: camera.matrixWorldInverse }));
  },
  cube(renderer, scene, camera) {
    const cube = new THREE.CubeCamera(0.1, 1000, new THREE.WebGLCubeRenderTarget(384, { type: THREE.HalfFloatType }));
    cube.position.copy(camera.position);
    cube.update(renderer, scene);
    renderer.render(Object.assign(new THREE.Scene(), { background: cube.renderTarget.texture }), camera);
  },
  /** The water learns of its renderer only as it is drawn. */
  async late(renderer, scene, camera) {
    renderer.render(scene, camera);
    await import("./baked/waterbake/node_material.js");
    await new Promise((resolve) => requestAnimationFrame(resolve));
    renderer.render(scene, camera);
  },
  twice(renderer, scene, camera) {
    [0, 1].forEach(() => renderer.render(scene, camera));
  },
  normals(renderer, scene, camera) {
    scene.overrideMaterial = new THREE.MeshNormalMaterial();
    renderer.render(scene, camera);
  },
};

globalThis.drive = async (job) => {
  const renderer = job.nodes ? await new (await import("three/webgpu")).WebGPURenderer({ forceWebGL: job.nodes === "webgl", ...job.renderer }).init() : new THREE.WebGLRenderer(job.renderer);
  if (job.nodes === "webgpu" && !renderer.backend.isWebGPUBackend) throw new Error("this browser has no WebGPU");
  renderer.setSize(...job.pixels);
  const scene = new THREE.Scene();
  scene.background = scene.environment = sky();
  scene.fog = job.fog ? new THREE.Fog(new THREE.Color(...job.fog), 5, 60) : null;
  const sun = new THREE.DirectionalLight("white", 3.8);
  sun.position.set(...job.sun).multiplyScalar(job.shadows ? 20 : 1);
  sun.castShadow = renderer.shadowMap.enabled = Boolean(job.shadows);
  scene.add(sun);
  if (job.night) Object.assign(scene, { background: null, environment: null }).remove(sun);
  for (const place of job.lamps) scene.add(new THREE.PointLight("white", 8, 20).translateOnAxis(new THREE.Vector3(...place), 1));
  for (const [x, y, z, ...size] of job.dry) {
    const volume = new DryVolume(size.length > 1 ? { size } : { mesh: new THREE.SphereGeometry(size[0]) });
    scene.add(volume.translateOnAxis(new THREE.Vector3(x, y, z), 1));
  }
  job.boxes.forEach((one) => box(scene, one));
  const camera = cameraOf(job, job.eye);
  renderer.render(scene, camera);
  const without = { ...renderer.info.memory };

  const mesh = job.ring && new THREE.RingGeometry(...job.ring, 100).rotateX(-Math.PI / 2);
  const shape = { shape: job.round ? "round" : undefined, outline: job.outline, mesh, walls: Boolean(job.walls), mirror: Boolean(job.mirror) };
  let water = await loadWater({ ...shape, size: job.size ?? undefined, depth: job.depth, quality: job.quality, renderer: job.way === "late" ? undefined : renderer });
  water.waveHeight = job.waveHeight ?? 1;
  water.position.set(job.x ?? 0, job.level, 0);
  Object.assign(water, { playing: false, windSpeed: job.wind ?? water.windSpeed, rain: job.rain ?? 0 });
  Object.assign(water.look, job.look);
  if (job.way === "clone") water = new THREE.Group().add(water).clone().children[0];
  scene.add(water);
  const wake = new Wake({ size: job.wake });
  for (const [x, z, seconds] of job.steps) {
    water.time = seconds;
    wake.position.set(x, water.heightAt(x, z, { x, z }), z);
    scene.add(wake).updateMatrixWorld();
  }
  const answers = job.queries.map(([x, z, seconds]) => {
    water.time = seconds;
    return { height: water.heightAt(x, z), normal: [...water.normalAt(x, z)], velocity: [...water.velocityAt(x, z)] };
  });
  water.time = job.time - (job.splashAge ?? 0.8);
  job.splashes.forEach((position) => water.splash(new THREE.Vector3(...position), 2));
  water.time = job.time;
  const twin = job.twin && water.clone().translateX(job.twin);
  if (twin) scene.add(twin);
  const drawn = (WAYS[job.way] ?? (() => renderer.render(scene, camera)))(renderer, scene, camera, job);
  if (drawn) await drawn;
  const picture = renderer.domElement.toDataURL();
  const forces = job.hulls.map(([x, y, z, ...more]) => {
    const quaternion = new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(0, 0, 1), more[3]);
    const body = { mass: 100, position: { x, y, z }, quaternion, velocity: new THREE.Vector3(...more), angularVelocity: new THREE.Vector3() };
    return Object.values(buoyancy(water, { size: [1, 1, 1], volume: job.volume, keel: job.keel }, body, 1 / 60)).map((vector) => [...vector]);
  });
  const hits = (job.rays ?? []).map(([from, to]) => {
    const origin = new THREE.Vector3(...from);
    return new THREE.Raycaster(origin, new THREE.Vector3(...to).sub(origin).normalize()).intersectObject(water)[0]?.point.toArray() ?? null;
  });

  water.playing = true;
  await new Promise((resolve) => setTimeout(resolve, 20));
  const hasPlayed = water.time > job.time;
  [water, twin].forEach((one) => one?.dispose());
  renderer.render(scene, camera);
  const { textures, geometries } = renderer.info.memory;
  return { answers, picture, forces, hits, hasPlayed, leaked: [textures - without.textures, geometries - without.geometries] };
};
