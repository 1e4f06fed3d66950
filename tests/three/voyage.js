// Gives the tests `drive(job)` for the example's voyage: it holds some keys for some seconds, and then draws a frame.

import { boat, draw, renderer, step, swimmer, water } from "./voyage.js";

renderer.setAnimationLoop(null);

globalThis.drive = ({ keys, seconds }) => {
  const track = [];
  keys.forEach((code) => dispatchEvent(new KeyboardEvent("keydown", { code })));
  for (let count = 0; count < 60 * seconds; count++) {
    step();
    const { x, y, z } = (swimmer.parent ? swimmer : boat).position;
    track.push([x, y - water.heightAt(x, z, { x, y, z }), z, boat.matrixWorld.elements[5], water.windSpeed]);
  }
  keys.forEach((code) => dispatchEvent(new KeyboardEvent("keyup", { code })));
  draw();
  return { track, picture: renderer.domElement.toDataURL() };
};
