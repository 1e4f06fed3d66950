using System;
using System.Collections.Generic;
using UnityEngine;

namespace Waterbake
{
    /// <summary>One bake's constants and textures. Each bake writes it again.</summary>
    public sealed class Bake : ScriptableObject
    {
        [SerializeField, HideInInspector] string constants = "";
        [SerializeField] TextAsset shape = null;
        [SerializeField, HideInInspector] string[] shapeUniforms = { };
        [SerializeField, HideInInspector] string[] uniforms = { };
        [SerializeField] Texture[] textures = { };

        [NonSerialized] Waves waves;
        [NonSerialized] Texture2DArray[] shapeTextures;
        readonly Dictionary<Body, KeyValuePair<Mesh, Texture2D>> drawnBodies = new Dictionary<Body, KeyValuePair<Mesh, Texture2D>>();

        /// <summary>The waves, for queries. They need no GPU.</summary>
        public Waves Waves
        {
            get
            {
                if (waves == null)
                {
                    byte[] bytes = shape.bytes;
                    waves = JsonUtility.FromJson<Waves>(constants);
                    waves.Halves = new ushort[bytes.Length / 2];
                    Buffer.BlockCopy(bytes, 0, waves.Halves, 0, bytes.Length);
                    foreach (Body body in waves.bodies)
                        body.Bytes = bytes;
                }
                return waves;
            }
        }

        /// <summary>Gives a renderer this bake's textures.</summary>
        public void Bind(MaterialPropertyBlock block)
        {
            shapeTextures = shapeTextures ?? new Texture2DArray[shapeUniforms.Length];
            for (int map = 0; map < shapeTextures.Length; map++)
            {
                if (shapeTextures[map] == null)
                    shapeTextures[map] = ShapeTexture(map);
                block.SetTexture(shapeUniforms[map], shapeTextures[map]);
            }
            for (int index = 0; index < uniforms.Length; index++)
                block.SetTexture(uniforms[index], textures[index]);
        }

        /// <summary>Gives a renderer one lake's or river's maps and constants. Returns its mesh.</summary>
        public Mesh Bind(MaterialPropertyBlock block, Body body)
        {
            if (!drawnBodies.ContainsKey(body))
            {
                var field = new Texture2D(body.size[0], body.size[1], TextureFormat.RGBAHalf, false, true) { hideFlags = HideFlags.HideAndDontSave };
                field.SetPixelData(body.Bytes, 0, body.offsets[3]);
                field.Apply(false, true);
                drawnBodies[body] = new KeyValuePair<Mesh, Texture2D>(Meshes.Of(body), field);
            }
            var constants = new Vector4[body.uniforms.Length / 4];
            for (int index = 0; index < body.uniforms.Length; index++)
                constants[index / 4][index % 4] = body.uniforms[index];
            block.SetVectorArray("wb_body", constants);
            block.SetVector("wb_extent", new Vector4(body.extent[0], body.extent[1], body.extent[2], 0));
            block.SetTexture("wb_field", drawnBodies[body].Value);
            return drawnBodies[body].Key;
        }

        // The shape is drawn from the bytes that queries read, so no import setting or colour space can change it.
        Texture2DArray ShapeTexture(int map)
        {
            int channels = Waves.channels[map], stored = channels == 3 ? 4 : channels, texels = Waves.size[0] * Waves.size[1];
            TextureFormat format = stored == 1 ? TextureFormat.RHalf : stored == 2 ? TextureFormat.RGHalf : TextureFormat.RGBAHalf;
            var texture = new Texture2DArray(Waves.size[0], Waves.size[1], Waves.layers, format, true, true) { hideFlags = HideFlags.HideAndDontSave };
            var halves = new ushort[stored * texels];
            for (int layer = 0; layer < Waves.layers; layer++)
            {
                for (int texel = 0; texel < texels; texel++)
                    Array.Copy(Waves.Halves, Waves.Start(map, layer) + channels * texel, halves, stored * texel, channels);
                texture.SetPixelData(halves, 0, layer);
            }
            texture.Apply(true, true);
            return texture;
        }

        // The editor calls this when a new bake has replaced the file.
        void OnValidate() => OnDisable();

        void OnDisable()
        {
            foreach (Texture2DArray texture in shapeTextures ?? new Texture2DArray[0])
                DestroyImmediate(texture);
            foreach (KeyValuePair<Mesh, Texture2D> drawn in drawnBodies.Values)
            {
                DestroyImmediate(drawn.Key);
                DestroyImmediate(drawn.Value);
            }
            drawnBodies.Clear();
            waves = null;
            shapeTextures = null;
        }
    }
}
