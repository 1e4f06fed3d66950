import * as THREE from "three";

const FRAGMENT = `
  uniform vec3 toSun, sunColor, zenith, horizon;
  varying vec3 direction;
  void main() {
    vec3 ray = normalize(direction);
    float angle = distance(ray, toSun);
    vec3 sky = mix(horizon, zenith, 1.0 - pow(1.0 - abs(ray.y), 5.0)) * (ray.y < -0.05 ? 0.5 : 1.0);
    gl_FragColor = vec4(sky + sunColor * (0.35 * exp(-9.0 * angle) + smoothstep(0.03, 0.02, angle)), 1.0);
  }`;

/** A sun, and a sky that is both the scene's background and its environment. */
export class Daylight {
  #renderer;
  #sun = new THREE.DirectionalLight();
  #target = new THREE.WebGLCubeRenderTarget(256, { type: THREE.HalfFloatType });
  #uniforms = {
    toSun: { value: new THREE.Vector3() },
    sunColor: { value: new THREE.Color() },
    zenith: { value: new THREE.Color() },
    horizon: { value: new THREE.Color() },
  };
  #sky;
  #drawnFor = "";

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {THREE.Scene} scene
   */
  constructor(renderer, scene) {
    const vertexShader = `
      varying vec3 direction;
      void main() { direction = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`;
    const material = new THREE.ShaderMaterial({ uniforms: this.#uniforms, vertexShader, fragmentShader: FRAGMENT, side: THREE.BackSide });
    this.#sky = new THREE.Mesh(new THREE.BoxGeometry(), material);
    this.#renderer = renderer;
    this.#sun.castShadow = true;
    scene.add(this.#sun);
    scene.background = scene.environment = this.#target.texture;
  }

  /**
   * @param {number} degrees The sun's height above the horizon.
   * @param {number} gloom From 0 for a clear sky to 1 for a storm's.
   */
  setElevation(degrees, gloom = 0) {
    if (String([degrees, gloom]) === this.#drawnFor) return;
    this.#drawnFor = String([degrees, gloom]);
    this.#sun.intensity = 3.8 - 2.1 * gloom;
    const { toSun, sunColor, zenith, horizon } = this.#uniforms;
    const day = THREE.MathUtils.smoothstep(degrees, 2, 25);
    toSun.value.setFromSphericalCoords(1, THREE.MathUtils.degToRad(90 - degrees), 2.72);
    this.#sun.color.set("#ffa85c").lerp(new THREE.Color("#fff5e3"), day);
    sunColor.value.copy(this.#sun.color).multiplyScalar(1 - gloom);
    zenith.value.set("#46528c").lerp(new THREE.Color("#4c80c9"), day).lerp(new THREE.Color("#333b45"), gloom);
    horizon.value.set("#ffab7a").lerp(new THREE.Color("#c2dbf5"), day).lerp(new THREE.Color("#808c94"), gloom);
    this.#sun.position.copy(toSun.value).multiplyScalar(30);
    new THREE.CubeCamera(0.1, 10, this.#target).update(this.#renderer, this.#sky);
  }
}
