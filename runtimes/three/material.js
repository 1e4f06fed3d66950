// The water's material for WebGLRenderer: three.js's own, with the shared shader added.

import * as THREE from "three";
import { withLists } from "./lists.js";
import * as glsl from "./shaders.js";

// An import map may give the build for WebGPURenderer as "three", which has no ShaderChunk.
const { DoubleSide, Material, MeshPhysicalMaterial } = THREE;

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
    return text.replace(`#include <${chunk}>`, withLists(code));
  }, source);
}

/**
 * The part of the material that any stage can call.
 * @param {string} maps The bake's samplers and macros.
 * @param {boolean} isLow
 */
function waves(maps, isLow) {
  return [`#define WATER_IS_LOW ${isLow}`, glsl.core, maps, glsl.uniforms, SUN, glsl.surface].join("\n");
}

/**
 * @param {string} maps
 * @param {Record<string, import("three").IUniform>} uniforms
 * @param {"high" | "low" | "quad" | "veil"} kind The surface of either quality, the quad for the view from under it, or its veil over transparent things.
 */
export function waterMaterial(maps, uniforms, kind) {
  const [isLow, isVeil, isQuad] = [kind === "low", kind === "veil", kind === "quad" || kind === "veil"];
  const defines = [THREE.ShaderChunk?.lights_pars_begin.includes("sunLights") && "HAS_SUN_LIGHTS", isQuad && "IS_QUAD", isVeil && "IS_VEIL"];
  const head = `${defines.map((name) => (name ? `#define WATER_${name}\n` : "")).join("")}${waves(maps, isLow)}`;
  const material = new MeshPhysicalMaterial({ ior: 1.333, side: DoubleSide, transparent: isLow || isVeil, forceSinglePass: true, depthTest: !isQuad, depthWrite: !isQuad });
  material.defines = { ...material.defines, WATER_IS_PLAIN: "true" };
  material.customProgramCacheKey = () => kind + maps;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = patch(shader.vertexShader, {
      clipping_planes_pars_vertex: `$&\n#define WATER_VERTEX\n${head}\n${glsl.vertex}`,
      project_vertex: isQuad
        ? "vec4 mvPosition = wb_quad_position(position.xy);"
        : `vec4 mvPosition = wb_surface_position(position);
        gl_Position = wb_to_horizon(projectionMatrix * mvPosition, projectionMatrix[3], WB_NEAR_AND_FAR.y);`,
      worldpos_vertex: "vec4 worldPosition = vec4(cameraPosition + mvPosition.xyz * mat3(viewMatrix), 1.0);",
    });
    shader.fragmentShader = patch(shader.fragmentShader, {
      clipping_planes_pars_fragment: ["$&", head, glsl.controls, glsl.inputs, glsl.shading, glsl.fragment].join("\n"),
      emissivemap_fragment: `wb_shade_fragment();
        diffuseColor = vec4(wb_shading.albedo, wb_shading.opacity);
        totalEmissiveRadiance = wb_shading.emission;
        roughnessFactor = wb_shading.roughness;
        normal = mat3(viewMatrix) * wb_shading.normal;`,
      aomap_fragment: "reflectedLight.indirectSpecular *= wb_shading.reflectance;",
      fog_fragment: "if (wb_shading.air > 0.0) {\n$&\n}",
    });
  };
  return material;
}

/**
 * A scene's `overrideMaterial` on the moved surface. It inherits from that material, and so follows its changes.
 * @param {THREE.Material} override
 * @param {string} maps
 * @param {Record<string, import("three").IUniform>} uniforms
 * @returns {THREE.Material}
 */
export function movedMaterial(override, maps, uniforms) {
  const { id, uuid } = new Material();
  const own = {
    id,
    uuid,
    _listeners: undefined,
    allowOverride: false,
    side: DoubleSide,
    forceSinglePass: true,
    // The mesh has no normals of its waves.
    flatShading: true,
    ...("uniforms" in override && { uniforms: Object.assign({}, override.uniforms) }),
    customProgramCacheKey: () => override.customProgramCacheKey() + maps,
    /** @type {THREE.Material["onBeforeCompile"]} */
    onBeforeCompile(shader, renderer) {
      override.onBeforeCompile(shader, renderer);
      Object.assign(shader.uniforms, uniforms);
      const moved = "vec3 wb_moved = (inverse(modelViewMatrix) * wb_surface_position(position)).xyz;\n#define position wb_moved\n";
      shader.vertexShader = shader.vertexShader.replace(/void\s+main\s*\([^)]*\)\s*{/, `\n#define WATER_VERTEX\n${withLists(waves(maps, false))}\n${glsl.vertex}\n$&\n${moved}`);
    },
  };
  return Object.create(override, Object.getOwnPropertyDescriptors(own));
}
