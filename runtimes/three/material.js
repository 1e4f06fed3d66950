// The water's material: three.js's own, with the shared shader added.

import { DoubleSide, MeshPhysicalMaterial, ShaderChunk } from "three";
import * as glsl from "./shaders.js";

/** The fragment stage finds the sun among the lights. */
const SUN = `vec3 wb_to_sun = vec3(0.0, 1.0, 0.0);
float wb_sunshine = 0.0;
#define WATER_TO_SUN wb_to_sun
#define WATER_SUNSHINE wb_sunshine`;

/**
 * Replaces each of three.js's chunks, in which `$&` stands for the chunk.
 * @param {string} source
 * @param {Record<string, string>} replacements
 */
function patch(source, replacements) {
  return Object.entries(replacements).reduce((text, [chunk, code]) => {
    if (!text.includes(`#include <${chunk}>`)) throw new Error(`waterbake: this three.js has no shader chunk ${chunk}; use r188`);
    return text.replace(`#include <${chunk}>`, code);
  }, source);
}

/**
 * @param {string} maps The bake's samplers and macros.
 * @param {Record<string, import("three").IUniform>} uniforms
 * @param {boolean} isLowQuality
 */
export function waterMaterial(maps, uniforms, isLowQuality) {
  const head = `#define WATER_IS_LOW ${isLowQuality}\n${ShaderChunk.lights_pars_begin.includes("sunLights") ? "#define WATER_HAS_SUN_LIGHTS" : ""}`;
  const waves = [head, glsl.core, maps, glsl.uniforms, SUN, glsl.surface].join("\n");
  const material = new MeshPhysicalMaterial({ ior: 1.333, side: DoubleSide, transparent: isLowQuality, forceSinglePass: true });
  material.customProgramCacheKey = () => head + maps;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = patch(shader.vertexShader, {
      clipping_planes_pars_vertex: `$&\n#define WATER_VERTEX\n${waves}\n${glsl.vertex}`,
      project_vertex: "vec4 mvPosition = wb_view_position(); gl_Position = projectionMatrix * mvPosition;",
      worldpos_vertex: "vec4 worldPosition = vec4(cameraPosition + wb_place, 1.0);",
    });
    shader.fragmentShader = patch(shader.fragmentShader, {
      clipping_planes_pars_fragment: ["$&", waves, glsl.controls, glsl.inputs, glsl.shading, glsl.fragment].join("\n"),
      emissivemap_fragment: `wb_shade_fragment();
        diffuseColor = vec4(wb_shading.albedo, wb_shading.opacity);
        totalEmissiveRadiance = wb_shading.emission;
        roughnessFactor = wb_shading.roughness;
        normal = mat3(viewMatrix) * wb_shading.normal;`,
      aomap_fragment: "reflectedLight.indirectSpecular *= wb_shading.reflectance;",
    });
  };
  return material;
}
