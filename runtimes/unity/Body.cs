// One lake or river on the CPU. Of Unity it needs only the vectors.

using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>One lake or river, read from JSON. Positions are in the space of the water object, and lengths are metres.</summary>
    [Serializable]
    public sealed class Body
    {
        // A river that is closer than this to a lake's level lies in that lake.
        const float SameLevel = 0.002f;

        /// <summary>The centre of its maps, at its level.</summary>
        public double[] centre;
        /// <summary>Half of the width and length of its maps, and how far under its surface a point still lies in it.</summary>
        public float[] extent;
        /// <summary>From the shore, in which waves die down. It is 0 if the body has none.</summary>
        public float shelter;
        /// <summary>The shader's wb_body.</summary>
        public float[] uniforms;
        /// <summary>What the names of its own textures start with.</summary>
        public string prefix;
        /// <summary>The flow along x and z, the distance to the shore, and the foam.</summary>
        public StoredMap field;
        /// <summary>The surface above the centre, as the sum of two channels.</summary>
        public StoredMap level;
        /// <summary>The bytes at which its positions and its indices start, and at which those end.</summary>
        public int[] mesh;

        /// <summary>The centre of its maps, at its level.</summary>
        public Vector3 Centre => new Vector3((float)centre[0], (float)centre[1], (float)centre[2]);

        /// <summary>The highest body at a position, or on land the nearest. It is null if there are none.</summary>
        public static Body At(Body[] bodies, double x, double z)
        {
            Body best = null;
            float bestShore = float.NegativeInfinity, bestLevel = 0;
            foreach (Body body in bodies)
            {
                float shore = Math.Min(body.ShoreAt(x, z), 0), level = body.LevelAt(x, z) - (body.level.size[0] > 1 ? SameLevel : 0);
                if (best == null || shore > bestShore || (shore == bestShore && level > bestLevel))
                {
                    best = body;
                    bestShore = shore;
                    bestLevel = level;
                }
            }
            return best;
        }

        /// <summary>The distance to the shore: positive in the water, and negative on land.</summary>
        public float ShoreAt(double x, double z)
        {
            double east = Math.Max(Math.Abs(x - centre[0]) - extent[0], 0), south = Math.Max(Math.Abs(z - centre[2]) - extent[1], 0);
            float inside = Sample(field, x, z).z;
            return east + south > 0 ? Math.Min(inside, 0) - (float)Math.Sqrt(east * east + south * south) : inside;
        }

        /// <summary>The y of its surface at rest.</summary>
        public float LevelAt(double x, double z) => (float)centre[1] + Rise(x, z);

        /// <summary>The slope of that along x and z, with a y of 0.</summary>
        public Vector3 SlopeAt(double x, double z)
        {
            float texel = 2 * extent[0] / field.size[0];
            return new Vector3(Rise(x + texel, z) - Rise(x - texel, z), 0, Rise(x, z + texel) - Rise(x, z - texel)) / (2 * texel);
        }

        /// <summary>Metres a second.</summary>
        public Vector3 VelocityAt(double x, double z)
        {
            Vector3 slope = SlopeAt(x, z);
            Vector4 flow = Sample(field, x, z);
            return new Vector3(flow.x, flow.x * slope.x + flow.y * slope.z, flow.y);
        }

        /// <summary>The share of the waves that reaches a position. They die down at the shore and in a current.</summary>
        public float ExposureAt(double x, double z)
        {
            Vector4 value = Sample(field, x, z);
            float moving = Mathf.SmoothStep(0, 1, (Mathf.Sqrt(value.x * value.x + value.y * value.y) - 0.01f) / 0.11f);
            return shelter > 0 ? Mathf.SmoothStep(0, 1, value.z / shelter) * (1 - moving) : 0;
        }

        float Rise(double x, double z)
        {
            Vector4 parts = Sample(level, x, z);
            return parts.x + parts.y;
        }

        Vector4 Sample(StoredMap map, double x, double z) => map.Sample(0, 0.5 + (x - centre[0]) / (2 * extent[0]), 0.5 + (z - centre[2]) / (2 * extent[1]));
    }
}
