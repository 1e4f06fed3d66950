// Loads a bake's maps as the textures that its shader expects.

import * as THREE from "three";

/**
 * @typedef {object} MapFile
 * @property {string} uniform
 * @property {URL} url
 * @property {"png" | "exr" | "ktx2" | "dds"} format
 * @property {string} [encoding] The pixel format of a DDS file.
 * @property {number[]} [slices] The columns, rows and frames of an atlas that the shader reads as an array.
 */

/** @typedef {{data: Uint8Array | Uint16Array, width: number, height: number}} Pixels RGBA, from the top row down. */

/** With the DX10 extension. */
const DDS_HEADER_BYTES = 148;
/** @type {Record<string, [number, number, number]>} Each one's format, and the pixels along a block's side and its bytes. */
const DDS_ENCODINGS = {
  r8: [THREE.RedFormat, 1, 1],
  rgba8: [THREE.RGBAFormat, 1, 4],
  bc4: [THREE.RED_RGTC1_Format, 4, 8],
  bc5: [THREE.RED_GREEN_RGTC2_Format, 4, 16],
  bc7: [THREE.RGBA_BPTC_Format, 4, 16],
};

/**
 * Decodes the file at an address. Any failure names it.
 * @template T
 * @param {URL} url
 * @param {(bytes: ArrayBuffer) => T | Promise<T>} decode
 * @returns {Promise<T>}
 */
export async function download(url, decode) {
  const response = await fetch(url).catch(() => undefined);
  // A development server may answer any unknown address with its index page.
  if (!response?.ok || response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`waterbake: ${url} was not found; serve the bake's whole folder`);
  }
  try {
    return await decode(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`waterbake: ${url} is cut off or damaged (${cause}); bake it or copy it again`, { cause });
  }
}

/**
 * Sets how a texture is sampled. No loader's default fits: KTX2Loader, for one, gives uncompressed textures nearest filtering.
 * @template {THREE.Texture} T
 * @param {T} texture
 * @param {{stepped?: boolean, clamped?: boolean}} sampling
 */
export function sampled(texture, { stepped = false, clamped = false }) {
  const stored = texture.mipmaps?.length ?? 0;
  texture.generateMipmaps = stored === 0;
  texture.magFilter = stepped ? THREE.NearestFilter : THREE.LinearFilter;
  texture.minFilter = stored === 1 ? texture.magFilter : THREE.LinearMipmapLinearFilter;
  texture.wrapS = texture.wrapT = clamped ? THREE.ClampToEdgeWrapping : THREE.RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

/**
 * @param {MapFile} file
 * @returns {Promise<THREE.Texture>}
 */
export function loadMap(file) {
  return download(file.url, (bytes) => decodeMap(bytes, file));
}

/**
 * @param {ArrayBuffer} bytes
 * @param {MapFile} file
 * @returns {Promise<THREE.Texture>}
 */
async function decodeMap(bytes, { format, slices, encoding = "" }) {
  if (format === "dds") return decodeDds(bytes, encoding);
  if (format === "ktx2") {
    const { KTX2Loader } = await import("three/addons/loaders/KTX2Loader.js");
    // It asks for the GPU's formats, but needs them only for Basis files, which a bake never holds.
    const loader = Object.assign(new KTX2Loader(), { workerConfig: {} });
    return new Promise((resolve, reject) => loader.parse(bytes, resolve, reject));
  }
  const pixels = format === "exr" ? await decodeExr(bytes) : await decodePng(bytes);
  const texture = slices ? sliced(pixels, slices) : new THREE.DataTexture(pixels.data, pixels.width, pixels.height);
  texture.type = format === "exr" ? THREE.HalfFloatType : THREE.UnsignedByteType;
  return texture;
}

/**
 * three.js's own loader reads none of these encodings.
 * @param {ArrayBuffer} bytes
 * @param {string} encoding
 */
function decodeDds(bytes, encoding) {
  const [, , , height, width, , , levels] = new Uint32Array(bytes, 0, 8);
  const [format, side, blockBytes] = DDS_ENCODINGS[encoding];
  let end = DDS_HEADER_BYTES;
  const mipmaps = Array.from({ length: Math.max(levels, 1) }, (_, level) => {
    const [across, down] = [width, height].map((pixels) => Math.max(pixels >> level, 1));
    const length = Math.ceil(across / side) * Math.ceil(down / side) * blockBytes;
    end += length;
    return { data: new Uint8Array(bytes, end - length, length), width: across, height: down };
  });
  if (side > 1) return new THREE.CompressedTexture(mipmaps, width, height, /** @type {THREE.CompressedPixelFormat} */ (format));
  return Object.assign(new THREE.DataTexture(mipmaps[0].data, width, height, /** @type {THREE.PixelFormat} */ (format)), { mipmaps });
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<Pixels>}
 */
async function decodePng(bytes) {
  // A browser shows the part of an image that it has.
  if (new TextDecoder().decode(bytes.slice(-8, -4)) !== "IEND") throw new Error("the image has no end");
  const image = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`waterbake: this browser cannot read an image of ${width}x${height}; lower size or frames`);
  context.drawImage(image, 0, 0);
  image.close();
  return { data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width, height };
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<Pixels>}
 */
async function decodeExr(bytes) {
  const { EXRLoader } = await import("three/addons/loaders/EXRLoader.js");
  const { data: upward, width = 0, height = 0 } = new EXRLoader().parse(bytes);
  const data = new Uint16Array(4 * width * height);
  for (let row = 0; row < height && upward; row++) {
    data.set(upward.subarray(4 * width * row, 4 * width * (row + 1)), 4 * width * (height - 1 - row));
  }
  return { data, width, height };
}

/**
 * @param {Pixels} atlas
 * @param {number[]} slices
 */
function sliced(atlas, [columns, rows, frames]) {
  const [width, height] = [atlas.width / columns, atlas.height / rows];
  const data = atlas.data.slice(0, 4 * width * height * frames);
  for (let frame = 0; frame < frames; frame++) {
    for (let row = 0; row < height; row++) {
      const start = 4 * ((Math.floor(frame / columns) * height + row) * atlas.width + (frame % columns) * width);
      data.set(atlas.data.subarray(start, start + 4 * width), 4 * width * (frame * height + row));
    }
  }
  return new THREE.DataArrayTexture(data, width, height, frames);
}
