// One lake or river on the CPU. Of Unity it needs only the vectors.

using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>One lake or river, read from JSON. Positions are in the space of the water object, and lengths are metres.</summary>
    [Serializable]
    public sealed class Body
    {
        /// <summary>The centre of its maps, at its level.</summary>
        public float[] centre;
        /// <summary>Half of the width and length of its maps, and how far under its surface a point still lies in it.</summary>
        public float[] extent;
        /// <summary>Its maps' width and height in texels.</summary>
        public int[] size;
        /// <summary>The shader's wb_body.</summary>
        public float[] uniforms;
        /// <summary>Where these start in the bytes, and where the last ends: the mesh's positions and indices, the levels and the field.</summary>
        public int[] offsets;

        /// <summary>The bytes of all bodies.</summary>
        [NonSerialized] public byte[] Bytes;

        /// <summary>The highest body at a position, or on land the nearest. It is null if there are none.</summary>
        public static Body At(Body[] bodies, float x, float z)
        {
            Body best = null;
            float bestShore = float.NegativeInfinity;
            foreach (Body body in bodies ?? new Body[0])
            {
                float shore = Math.Min(body.ShoreAt(x, z), 0);
                if (best == null || shore > bestShore || (shore == bestShore && body.LevelAt(x, z) > best.LevelAt(x, z)))
                {
                    best = body;
                    bestShore = shore;
                }
            }
            return best;
        }

        /// <summary>The distance to the shore: positive in the water, and negative on land.</summary>
        public float ShoreAt(float x, float z)
        {
            float east = Math.Max(Math.Abs(x - centre[0]) - extent[0], 0), south = Math.Max(Math.Abs(z - centre[2]) - extent[1], 0);
            return east + south > 0 ? Math.Min(Field(x, z, 2), 0) - (float)Math.Sqrt(east * east + south * south) : Field(x, z, 2);
        }

        /// <summary>The y of its surface.</summary>
        public float LevelAt(float x, float z) =>
            centre[1] + (offsets[2] == offsets[3] ? 0 : Sample(x, z, texel => BitConverter.ToSingle(Bytes, offsets[2] + 4 * texel)));

        /// <summary>The surface's unit normal.</summary>
        public Vector3 NormalAt(float x, float z)
        {
            float step = 2 * extent[0] / size[0];
            return new Vector3(LevelAt(x - step, z) - LevelAt(x + step, z), 2 * step, LevelAt(x, z - step) - LevelAt(x, z + step)).normalized;
        }

        /// <summary>Metres a second.</summary>
        public Vector3 VelocityAt(float x, float z)
        {
            Vector3 normal = NormalAt(x, z), flow = new Vector3(Field(x, z, 0), 0, Field(x, z, 1));
            return new Vector3(flow.x, -(flow.x * normal.x + flow.z * normal.z) / normal.y, flow.z);
        }

        // The field has four half floats a texel: the flow along x and z, the distance to the shore, and the foam.
        float Field(float x, float z, int channel) =>
            Sample(x, z, texel => Mathf.HalfToFloat(BitConverter.ToUInt16(Bytes, offsets[3] + 8 * texel + 2 * channel)));

        // A bilinear look-up.
        float Sample(float x, float z, Func<int, float> read)
        {
            double column = Texels(x - centre[0], 0), row = Texels(z - centre[2], 1);
            int at = (int)row * size[0] + (int)column;
            double upper = read(at) + column % 1 * (read(at + 1) - read(at));
            double lower = read(at + size[0]) + column % 1 * (read(at + size[0] + 1) - read(at + size[0]));
            return (float)(upper + row % 1 * (lower - upper));
        }

        double Texels(double offset, int axis) => Math.Min(Math.Max(((offset / extent[axis] + 1) * size[axis] - 1) / 2, 0), size[axis] - 1.000001);
    }
}
