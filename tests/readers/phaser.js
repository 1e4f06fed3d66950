// Reads Aseprite JSON with Phaser's own parser and animation builder, and prints each animation's frames.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// Phaser's modules look for a browser as they load. These two need none.
const require = createRequire(import.meta.url);
const parse = require("./node_modules/phaser/src/textures/parsers/JSONHash.js");
const AnimationManager = require("./node_modules/phaser/src/animations/AnimationManager.js");

const json = JSON.parse(readFileSync(process.argv[2], "utf8"));
const cuts = {};
const add = (name, _, ...rectangle) => ((cuts[name] = rectangle), {});
parse({ source: [{ width: json.meta.size.w, height: json.meta.size.h }], customData: {}, add }, 0, json);
const manager = { game: { cache: { json: { get: () => json } } }, create: (animation) => animation };
const animations = AnimationManager.prototype.createFromAseprite.call(manager, "water");
const described = ({ key, frames }) => [key, frames.map(({ frame, duration }) => [...cuts[frame], duration])];
console.log(JSON.stringify(Object.fromEntries(animations.map(described))));
