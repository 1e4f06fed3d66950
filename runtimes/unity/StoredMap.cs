// One map in a bake's bytes, which is both queried and drawn. Of Unity it needs only the vectors.

using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>One map, as half floats. Its constants are read from JSON.</summary>
    [Serializable]
    public sealed class StoredMap
    {
        /// <summary>Its width and height in texels.</summary>
        public int[] size;
        /// <summary>Its bands or frames. A map that the bake lacks has none.</summary>
        public int layers;
        /// <summary>Half floats a texel: 1, 2 or 4.</summary>
        public int channels;
        /// <summary>Whether it repeats.</summary>
        public bool wraps;
        /// <summary>Its first byte.</summary>
        public int start;

        /// <summary>All of the bake's bytes.</summary>
        [NonSerialized] public byte[] Bytes;

        /// <summary>The part of a number after its floor.</summary>
        public static double Fract(double value) => value - Math.Floor(value);

        /// <summary>The byte at which a layer starts.</summary>
        public int Start(int layer) => start + 2 * channels * size[0] * size[1] * layer;

        /// <summary>A bilinear look-up.</summary>
        public Vector4 Sample(int layer, double u, double v)
        {
            double x = Texels(u, size[0]), y = Texels(v, size[1]);
            var sum = new Vector4(0, 0, 0, 0);
            for (int corner = 0; corner < 4; corner++)
            {
                int column = (int)x + corner % 2, row = (int)y + corner / 2;
                float weight = (float)((1 - Math.Abs(column - x)) * (1 - Math.Abs(row - y)));
                int first = Start(layer) + 2 * channels * (row % size[1] * size[0] + column % size[0]);
                for (int channel = 0; channel < channels; channel++)
                    sum[channel] += weight * Mathf.HalfToFloat(BitConverter.ToUInt16(Bytes, first + 2 * channel));
            }
            return sum;
        }

        double Texels(double share, int side) => wraps ? (Fract(share) + 1) * side - 0.5 : Math.Min(Math.Max(share * side - 0.5, 0), side - 1);
    }
}
