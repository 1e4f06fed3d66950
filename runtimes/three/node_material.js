// The water's material for WebGPURenderer, which adds the environment, ambient light, shadows and fog.

import { DoubleSide, MeshPhysicalNodeMaterial, PhysicalLightingModel } from "three/webgpu";
import * as tsl from "three/tsl";
import { Program } from "./node_program.js";

/** A node of any type. @typedef {any} Node */

class WaterLighting extends PhysicalLightingModel {
  #program;

  /** @param {Program} program */
  constructor(program) {
    super();
    this.#program = program;
  }

  /** @param {Node} light Its colour has its shadow in it already. */
  direct({ lightDirection, lightColor, reflectedLight }) {
    reflectedLight.directDiffuse.addAssign(this.#program.read("wb_lit($0, $1)", "vec3", tsl.vec3(lightDirection), tsl.vec3(lightColor)));
  }

  /** @param {Node} builder */
  indirect(builder) {
    super.indirect(builder);
    builder.context.reflectedLight.indirectSpecular.mulAssign(this.#program.read("wb_shading.reflectance", "float"));
  }
}

/** The fragment stage's first statement fills in `wb_shading`, and the material's nodes read that. */
export class WaterNodeMaterial extends MeshPhysicalNodeMaterial {
  #program;

  /**
   * @param {import("./water.js").Bake} bake
   * @param {import("./view.js").Uniforms} uniforms
   * @param {"high" | "low" | "quad" | "veil"} kind
   */
  constructor(bake, uniforms, kind) {
    const [isLow, isVeil, isQuad] = [kind === "low", kind === "veil", kind === "quad" || kind === "veil"];
    super({ ior: 1.333, side: DoubleSide, transparent: isLow || isVeil, forceSinglePass: true, depthTest: !isQuad, depthWrite: !isQuad });
    const program = (this.#program = new Program(bake, uniforms, isLow));
    const look = () => program.read("wb_look($0, $1, $2, $3)", "vec3", tsl.cameraViewMatrix, tsl.cameraProjectionMatrix, tsl.cameraProjectionMatrixInverse, tsl.cameraPosition);
    const [atRest, place] = ["wbAtRest", "wbPlace"].map((name) => tsl.varyingProperty("vec3", name));
    this.positionNode = tsl.Fn(() => {
      place.assign(program.read(isQuad ? "wb_move_quad($0, $1)" : "wb_move($0, $1)", "vec3", look(), tsl.positionGeometry));
      atRest.assign(program.read("wb_moved.at_rest", "vec3"));
      // The quad is lit far away, where no lamp reaches.
      return tsl.modelWorldMatrixInverse.mul(tsl.vec4(tsl.cameraPosition.add(isQuad ? tsl.vec3(1e5, 0, 0) : place), 1)).xyz;
    })();
    this.vertexNode = isQuad ? tsl.vec4(tsl.positionGeometry.xy, 0.5, 1) : program.read("wb_clip($0)", "vec4", tsl.modelViewProjection);
    this.maskNode = program.read(isQuad ? `wb_shade_quad($0, $1, $2, ${isVeil})` : "wb_shade_surface($0, $1, $2, $3)", "bool", look(), atRest, place, tsl.frontFacing);
    this.colorNode = program.read("wb_shading.albedo", "vec3");
    this.opacityNode = program.read("wb_shading.opacity", "float");
    this.emissiveNode = program.read("wb_shading.emission", "vec3");
    this.roughnessNode = program.read("wb_shading.roughness", "float");
    this.normalNode = program.read("wb_view_normal()", "vec3");
    this.receivedShadowPositionNode = program.read("wb_shadow_position()", "vec3");
  }

  /** @param {import("./view.js").Uniforms} uniforms */
  update(uniforms) {
    this.#program.update(uniforms);
  }

  setupLightingModel() {
    return new WaterLighting(this.#program);
  }

  /**
   * There is no fog under water.
   * @param {Node} builder
   * @param {Node} color
   * @returns {Node}
   */
  setupFog(builder, color) {
    const clear = color.toVar();
    return tsl.mix(clear, /** @type {Node} */ (super.setupFog(builder, clear)), this.#program.read("wb_shading.air", "float"));
  }

  dispose() {
    this.#program.dispose();
    super.dispose();
  }
}
