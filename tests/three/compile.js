// Gives the tests `drive(job)`, which compiles one bake's functions and its material, and returns the compiler's complaints.

import * as THREE from "three";

const renderer = new THREE.WebGLRenderer();
const gl = renderer.getContext();

function complaint(shader) {
  return gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? "" : gl.getShaderInfoLog(shader);
}

/** A program's samplers, and its uniforms as rows of four floats. Both stages count together, and no row is shared. */
function usage({ program }) {
  const used = { samplers: 0, rows: 0 };
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { type, size } = gl.getActiveUniform(program, index);
    if ([gl.SAMPLER_2D, gl.SAMPLER_2D_ARRAY, gl.SAMPLER_CUBE, gl.SAMPLER_2D_SHADOW].includes(type)) used.samplers += size;
    else used.rows += size * ({ [gl.FLOAT_MAT3]: 3, [gl.FLOAT_MAT4]: 4 }[type] ?? 1);
  }
  return used;
}

/** The most that the water uses at low quality, with a mirror, a sky, fog and a sun with shadows. */
async function lowUsage(name) {
  const water = await (await import(`./baked/${name}_water.js`)).loadWater({ quality: "low", mirror: true });
  const scene = new THREE.Scene().add(water, Object.assign(new THREE.DirectionalLight(), { castShadow: true }));
  scene.environment = new THREE.PMREMGenerator(renderer).fromScene(new THREE.Scene(), 0, 0.1, 1, { size: 16 }).texture;
  scene.fog = new THREE.FogExp2();
  renderer.shadowMap.enabled = true;
  renderer.compile(scene, new THREE.PerspectiveCamera());
  const all = renderer.info.programs.map(usage);
  water.dispose();
  return ["samplers", "rows"].map((kind) => Math.max(...all.map((used) => used[kind])));
}

globalThis.drive = async ({ name, hasMaterial, isCounted }) => {
  if (isCounted) return lowUsage(name);
  const functions = await (await fetch(`baked/${name}_water.glsl`)).text();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((stage) => {
    const shader = gl.createShader(stage);
    const head = stage === gl.VERTEX_SHADER ? "#define WATER_VERTEX" : "precision highp float;";
    gl.shaderSource(shader, `#version 300 es\n${head}\n${functions}\nvoid main() {}\n`);
    gl.compileShader(shader);
    return shader;
  });
  if (!hasMaterial) return shaders.map(complaint).join("");
  const water = await (await import(`./baked/${name}_water.js`)).loadWater();
  renderer.compile(new THREE.Scene().add(water, new THREE.DirectionalLight()), new THREE.PerspectiveCamera());
  shaders.push(...renderer.info.programs.flatMap((program) => [program.vertexShader, program.fragmentShader]));
  const said = shaders.map(complaint).join("");
  water.dispose();
  return said;
};
