import * as THREE from "three";

const LENGTH = 5;
const BEAM = 1.9;

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {string} color
 * @param {string} emissive Stands for the light that shines through cloth.
 */
function part(geometry, color, emissive = "black") {
  const material = new THREE.MeshStandardMaterial({ color, emissive, roughness: 0.6, side: THREE.DoubleSide });
  return Object.assign(new THREE.Mesh(geometry, material), { castShadow: true });
}

/**
 * A sail between the mast's top, its foot and a corner this far aft, with some wind in it.
 * @param {number} aft
 * @param {number} height
 */
function sail(aft, height) {
  const geometry = new THREE.PlaneGeometry(1, 1, 8, 8).translate(0.5, 0.5, 0);
  const points = geometry.attributes.position;
  for (let index = 0; index < points.count; index++) {
    const [along, up] = [points.getX(index), points.getY(index)];
    points.setXYZ(index, (1 - up) * (0.3 * Math.sin(Math.PI * along) + 0.3 * along), height * up, aft * along * (1 - up));
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** A moored sailing boat. Its origin is on its waterline. */
export class Boat extends THREE.Group {
  constructor() {
    super();
    const hull = new THREE.SphereGeometry(0.5, 40, 16, 0, 2 * Math.PI, Math.PI / 2, Math.PI / 2).scale(BEAM, 2.1, LENGTH);
    this.add(
      part(hull.translate(0, 0.6, 0), "#bf291a"),
      part(new THREE.CylinderGeometry(0.51, 0.51, 0.06, 40).scale(BEAM, 1, LENGTH).translate(0, 0.6, 0), "#b88a58"),
      part(new THREE.BoxGeometry(1.05, 0.42, 1.3).translate(0, 0.82, 0.4), "#edeae0", "#70634c"),
      part(new THREE.CylinderGeometry(0.04, 0.055, 4.4).translate(0, 2.8, -0.6), "#9e6e40"),
      part(sail(2.5, 3.6).translate(0, 1.3, -0.55), "#fffaf0", "#b8a583"),
      part(sail(-1.7, 3.4).translate(0, 0.9, -0.65), "#fffaf0", "#b8a583"),
    );
    this.rotation.set(0, 1, 0, "YXZ");
  }

  /**
   * Eases the hull towards the surface under its bow, stern and sides.
   * @param {import("./water/ocean_water.js").Water} water
   * @param {number} seconds Since the last call.
   */
  float(water, seconds) {
    const [bow, stern, port, starboard] = [[0, -LENGTH], [0, LENGTH], [-BEAM, 0], [BEAM, 0]].map(([x, z]) => {
      const probe = this.localToWorld(new THREE.Vector3(0.35 * x, 0, 0.35 * z));
      return water.heightAt(probe.x, probe.z);
    });
    const { damp } = THREE.MathUtils;
    this.position.y = damp(this.position.y, (bow + stern + port + starboard) / 4, 10, seconds);
    this.rotation.x = damp(this.rotation.x, Math.atan2(bow - stern, 0.7 * LENGTH), 5, seconds);
    this.rotation.z = damp(this.rotation.z, Math.atan2(starboard - port, 0.7 * BEAM), 3, seconds);
  }
}
