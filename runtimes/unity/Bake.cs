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
        [SerializeField, HideInInspector] string[] uniforms = { };
        [SerializeField] Texture[] textures = { };

        [NonSerialized] Waves waves;
        // The textures of stored maps, and the meshes of bodies.
        readonly Dictionary<object, UnityEngine.Object> made = new Dictionary<object, UnityEngine.Object>();

        /// <summary>The waves, for queries. They need no GPU.</summary>
        public Waves Waves
        {
            get
            {
                if (waves == null)
                {
                    waves = JsonUtility.FromJson<Waves>(constants);
                    waves.Load(shape.bytes);
                }
                return waves;
            }
        }

        /// <summary>Gives a renderer this bake's textures, and those of one lake or river, or of its coast if that is null.</summary>
        public void Bind(MaterialPropertyBlock block, Body body)
        {
            Bind(block, Waves.shape.channels > 1 ? "displacement_map" : "height_map", Waves.shape, true);
            Bind(block, "band_height_map", Waves.heights, true);
            Bind(block, "band_slope_map", Waves.slopes, true);
            for (int index = 0; index < uniforms.Length; index++)
            {
                int own = body == null ? -1 : Array.IndexOf(uniforms, body.prefix + uniforms[index]);
                block.SetTexture(uniforms[index], textures[own < 0 ? index : own]);
            }
            if (body == null && Waves.Coast == null)
                return;
            Bind(block, "wb_field", body?.field ?? Waves.Coast.bed, false);
            Bind(block, "wb_level_map", body?.level ?? Waves.Coast.swell, false);
        }

        /// <summary>A lake's or river's mesh.</summary>
        public Mesh MeshOf(Body body)
        {
            if (!made.ContainsKey(body))
                made[body] = body.shelter > 0 ? Meshes.Rings(Waves, 2 * Mathf.Max(body.extent[0], body.extent[1])) : Meshes.Of(body);
            return (Mesh)made[body];
        }

        void Bind(MaterialPropertyBlock block, string uniform, StoredMap map, bool isArray)
        {
            if (map.layers == 0)
                return;
            if (!made.ContainsKey(map))
                made[map] = TextureOf(map, isArray);
            block.SetTexture(uniform, (Texture)made[map]);
        }

        // The shape is drawn from the bytes that queries read, so no import setting or colour space can change it.
        static Texture TextureOf(StoredMap map, bool isArray)
        {
            TextureFormat format = map.channels == 1 ? TextureFormat.RHalf : map.channels == 2 ? TextureFormat.RGHalf : TextureFormat.RGBAHalf;
            if (!isArray)
            {
                var plain = new Texture2D(map.size[0], map.size[1], format, false, true) { hideFlags = HideFlags.HideAndDontSave };
                plain.SetPixelData(map.Bytes, 0, map.start);
                plain.Apply(false, true);
                return plain;
            }
            var array = new Texture2DArray(map.size[0], map.size[1], map.layers, format, true, true) { hideFlags = HideFlags.HideAndDontSave };
            for (int layer = 0; layer < map.layers; layer++)
                array.SetPixelData(map.Bytes, 0, layer, map.Start(layer));
            array.Apply(true, true);
            return array;
        }

        // The editor calls this when a new bake has replaced the file.
        void OnValidate() => OnDisable();

        void OnDisable()
        {
            foreach (UnityEngine.Object part in made.Values)
                DestroyImmediate(part);
            made.Clear();
            waves = null;
        }
    }
}
