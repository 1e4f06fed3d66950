// Prints a KTX2 file as JSON, as ktx-parse reads it.
import { readFileSync } from "node:fs";
import { read } from "ktx-parse";

const file = read(readFileSync(process.argv[2]));
const levels = file.levels.map((/** @type {{levelData: Uint8Array}} */ level) => Buffer.from(level.levelData).toString("hex"));
console.log(JSON.stringify({ ...file, levels, keyValue: Object.keys(file.keyValue) }));
