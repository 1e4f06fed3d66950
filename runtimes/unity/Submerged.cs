using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Waterbake
{
    /// <summary>Finds the transparent things in a water, for its veils.</summary>
    static class Submerged
    {
        public const int MaxThings = 16;
        // Metres. Anything larger is taken for a sky or a layer of cloud.
        const float Largest = 64;
        // Seconds between two searches of the scene.
        const float Interval = 1;

        static readonly List<Renderer> transparent = new List<Renderer>();
        static float searched = float.NegativeInfinity;

        /// <summary>Fills in the rows of the shader's wb_things for those nearest to the eye, and returns their count.</summary>
        public static int Fill(Vector4[] rows, Water water, Vector3 origin, Vector3 eye)
        {
            Search();
            transparent.RemoveAll(thing => thing == null);
            transparent.Sort((a, b) => (a.bounds.center - eye).magnitude.CompareTo((b.bounds.center - eye).magnitude));
            int count = 0;
            for (int index = 0; index < transparent.Count && index < 4 * MaxThings && count < MaxThings; index++)
            {
                Renderer thing = transparent[index];
                Vector3 half = 1.02f * thing.bounds.extents + 0.001f * Vector3.one, at = thing.bounds.center - origin;
                // Particles lie at the depth of their emitter.
                bool isEmitter = thing is ParticleSystemRenderer;
                Vector3 middle = isEmitter ? thing.transform.position : thing.bounds.center;
                float depth = water.HeightAt(middle.x, middle.z) - middle.y;
                bool isSmall = 2 * Mathf.Max(half.x, Mathf.Max(half.y, half.z)) <= Largest;
                if (!thing.isVisible || !isSmall || !water.Contains(middle) || depth < (isEmitter ? 0.3f : -half.y))
                    continue;
                rows[4 * count] = new Vector4(1, 0, 0, -at.x) * (1 / half.x);
                rows[4 * count + 1] = new Vector4(0, 1, 0, -at.y) * (1 / half.y);
                rows[4 * count + 2] = new Vector4(0, 0, 1, -at.z) * (1 / half.z);
                rows[4 * count++ + 3] = new Vector4(isEmitter ? depth : 0, 0, 0, 0);
            }
            return count;
        }

        static void Search()
        {
            if (Mathf.Abs(Time.realtimeSinceStartup - searched) < Interval)
                return;
            searched = Time.realtimeSinceStartup;
            transparent.Clear();
            foreach (Renderer thing in Object.FindObjectsByType<Renderer>(FindObjectsSortMode.None))
            {
                if (thing.sharedMaterial != null && thing.sharedMaterial.renderQueue > (int)RenderQueue.GeometryLast)
                    transparent.Add(thing);
            }
        }
    }
}
