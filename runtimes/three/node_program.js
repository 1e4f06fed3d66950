// The shared shader inside a node material of WebGPURenderer: as WGSL, or as GLSL where that falls back to WebGL 2.

import { DataTexture, DepthTexture, FloatType, LinearFilter, Node } from "three/webgpu";
import { buffer, code, texture } from "three/tsl";
import * as glsl from "./shaders.js";
import * as wgsl from "./wgsl.js";

/** @typedef {import("three/webgpu").NodeBuilder} NodeBuilder */

/** The uniforms that only these stages have. */
const OWN = `uniform vec4 wb_sunlight; // the direction to the sun, and its strength
uniform vec4 wb_depth_range; // the clip z at a depth of 0 and of 1, and of the near and the far plane
uniform vec2 wb_log_range; // the near and far plane of a logarithmic depth buffer
uniform float wb_near;
uniform bool wb_has_transparent;`;

/** All uniforms lie in one buffer of vectors. */
const FIELDS = new Map();
let vectors = 0;
for (const [, kind, name, length = 1] of [glsl.controls, glsl.uniforms, OWN].join("\n").matchAll(/^uniform (\w+) wb_(\w+)(?:\[(\d+)\])?/gm)) {
  FIELDS.set(name, { kind, start: vectors });
  vectors += Number(length);
}

/**
 * Makes a text's uniforms into reads of the buffer. WGSL has them as fields of `water`, and the controls as its first array.
 * @param {string} text
 * @param {string} name The buffer's.
 * @param {boolean} isWgsl
 */
function withBuffer(text, name, isWgsl) {
  return text.replace(/\b(?:wb_|water\.)(\w+)(\[?)/g, (_, field, bracket) => {
    const { kind, start } = FIELDS.get(field) ?? (field === "controls" ? { start: 0 } : {});
    if (start === undefined) return `wb_${field}${bracket}`;
    const vector = `${name}[${start}]`;
    const reads = { vec4: vector, vec3: `${vector}.xyz`, vec2: `${vector}.xy`, float: `${vector}.x`, bool: `(${vector}.x > 0.5)`, int: `${isWgsl ? "i32" : "int"}(${vector}.x)` };
    return bracket ? `${name}[${start} + ` : Reflect.get(reads, kind);
  });
}

/**
 * WGSL has no macros. Each use of a bake's has the names of its parameters, so its value can stand there.
 * @param {string} maps
 * @param {boolean} isLow
 */
function wgslSource(maps, isLow) {
  const macros = Object.fromEntries(Array.from(maps.matchAll(/^#define (\w+)(?:\(.*?\))? (.*)/gm), ([, name, value]) => [name, value]));
  const stages = wgsl.nodes.replace(/\b(WATER_\w+)(\([A-Z, ]+\))?/g, (_, name) => macros[name] ?? isLow);
  return [wgsl.material.replace(/struct wb_Uniforms[^}]*}|@group.*\s*var<uniform>.*/g, ""), maps.replace(/^#.*/gm, ""), stages].join("\n");
}

/**
 * @param {string} maps
 * @param {boolean} isLow
 * @param {boolean} isVertex
 */
function glslSource(maps, isLow, isVertex) {
  const [head, vertex, inputs, fragment] = glsl.nodes.split("// ---");
  const stage = isVertex ? [vertex] : [inputs, glsl.shading, fragment];
  return [isVertex ? "#define WATER_VERTEX" : "", `#define WATER_IS_LOW ${isLow}`, glsl.core, maps.replace(/^uniform .*/gm, ""), head, glsl.surface, ...stage].join("\n");
}

/** An expression in the shader's language, in which `$0` and so on stand for nodes. */
class Expression extends /** @type {new (type: string) => Node} */ (Node) {
  /**
   * @param {Program} program
   * @param {string} text
   * @param {string} type
   * @param {Node[]} parts
   */
  constructor(program, text, type, parts) {
    super(type);
    this.parts = parts;
    this.bindings = program.bindings;
    this.generate = (/** @type {NodeBuilder} */ builder) => {
      program.declare(builder);
      return text.replace(/\$(\d)/g, (_, index) => String(parts[index].build(builder, parts[index].getNodeType(builder))));
    };
  }
}

/** One material's shader, with its uniforms and textures. */
export class Program {
  #bake;
  #isLow;
  #values = new Float32Array(4 * vectors);
  #buffer = buffer(this.#values, "vec4", vectors);
  #textures;
  /** @type {WeakMap<NodeBuilder, Set<unknown>>} */
  #declared = new WeakMap();

  /**
   * @param {import("./water.js").Bake} bake
   * @param {import("./view.js").Uniforms} uniforms
   * @param {boolean} isLow
   */
  constructor(bake, uniforms, isLow) {
    this.#bake = bake;
    this.#isLow = isLow;
    const names = Object.keys(uniforms).filter((name) => uniforms[name].value?.isTexture && new RegExp(`\\b${name}\\b`).test(bake.wgsl));
    const colors = ["wb_screen", "wb_transparent", "wb_mirror_map"].map((name) => [name, Object.assign(new DataTexture(new Uint8Array(4)), { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true })]);
    const depths = ["wb_depth_buffer", "wb_transparent_depth"].map((name) => [name, new DepthTexture(1, 1, FloatType)]);
    this.#textures = [...names.map((name) => [name, uniforms[name].value]), ...colors, ...depths].map(([name, first]) => ({ name, first, node: texture(first) }));
    this.bindings = [this.#buffer, ...this.#textures.map(({ node }) => node)];
  }

  /**
   * @param {string} text
   * @param {string} type
   * @param {Node[]} parts
   * @returns {any} A node of that type.
   */
  read(text, type, ...parts) {
    return new Expression(this, text, type, parts);
  }

  /** @param {import("./view.js").Uniforms} uniforms */
  update(uniforms) {
    for (const [name, { start }] of FIELDS) {
      const value = uniforms[`wb_${name}`]?.value ?? 0;
      this.#values.set(typeof value === "object" ? [...value] : [Number(value)], 4 * start);
    }
    for (const { name, first, node } of this.#textures) node.value = uniforms[name].value ?? first;
  }

  /** @param {NodeBuilder} builder Gets the shader, once for each stage. */
  declare(builder) {
    const [stage, stages] = [Reflect.get(builder, "shaderStage"), this.#declared.get(builder) ?? new Set()];
    if (stages.has(stage)) return;
    this.#declared.set(builder, stages.add(stage));
    const isWgsl = "isWebGPUBackend" in builder.renderer.backend;
    let text = isWgsl ? wgslSource(this.#bake.wgsl, this.#isLow) : glslSource(this.#bake.glsl, this.#isLow, stage === "vertex");
    for (const { name, node } of this.#textures) {
      text = text.replace(new RegExp(`\\b${name}(_sampler)?\\b`, "g"), (_, sampler = "") => node.build(builder, "property") + sampler);
    }
    code(withBuffer(text, String(this.#buffer.build(builder, "property")), isWgsl)).generate(builder, "void");
  }

  dispose() {
    for (const { first } of this.#textures.slice(-5)) first.dispose();
  }
}
