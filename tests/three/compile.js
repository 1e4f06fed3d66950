// Gives the tests `drive(job)`, which compiles one bake's functions and its material, and returns the compiler's complaints.

import * as THREE from "three";

const renderer = new THREE.WebGLRenderer();
const gl = renderer.getContext();

function complaint(shader) {
  return gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? "" : gl.getShaderInfoLog(shader);
}

globalThis.drive = async ({ name, hasMaterial }) => {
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
