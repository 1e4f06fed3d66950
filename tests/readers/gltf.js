// Prints the errors and warnings of Khronos' validator for a glTF file, and its count of triangles.

import { readFileSync } from "node:fs";
import validator from "gltf-validator";

const { issues, info } = await validator.validateBytes(new Uint8Array(readFileSync(process.argv[2])));
const faults = issues.messages.filter(({ severity }) => severity < 2);
console.log(JSON.stringify({ faults, triangles: info?.totalTriangleCount }));
