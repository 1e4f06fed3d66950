// A bake's waves on the CPU, by the formulas of the shader. Of Unity it needs only the vectors.

using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>One bake's constants, read from JSON, and its shape. Lengths are metres, and times seconds.</summary>
    [Serializable]
    public sealed class Waves
    {
        /// <summary>Fixed-point steps that undo the choppy displacement.</summary>
        const int InverseSteps = 5;

        /// <summary>From the level to the highest crest.</summary>
        public float reach;
        /// <summary>Between the vertices that carry these waves.</summary>
        public float spacing;
        /// <summary>After this long everything repeats.</summary>
        public double period;
        /// <summary>The width and height in texels of the copy of the shape.</summary>
        public int[] size;
        /// <summary>Its bands or frames.</summary>
        public int layers;
        /// <summary>The channels of each of its maps: band height and slope, or a height, or a displacement.</summary>
        public int[] channels;
        /// <summary>Each band's tiles a metre, wavenumber, slope variance and share in the foam.</summary>
        public float[] bands;
        /// <summary>Each band's whole tiles along x and z, and whole cycles, in a period.</summary>
        public double[] motions;
        /// <summary>How far wave bands move the water sideways.</summary>
        public float choppiness;
        /// <summary>A flipbook's width and height.</summary>
        public float[] tile;
        /// <summary>Its length.</summary>
        public double duration;
        /// <summary>Whether its last frame leads into its first.</summary>
        public bool loops;
        /// <summary>Whether its frames are blended.</summary>
        public bool crossFades;
        /// <summary>Whole tiles that a still scrolls in a period.</summary>
        public double[] scroll;
        /// <summary>The lakes and rivers of a scene.</summary>
        public Body[] bodies;

        /// <summary>The copy's maps as half floats, one after another.</summary>
        [NonSerialized] public ushort[] Halves;

        /// <summary>The number of wave bands. A flipbook has none.</summary>
        public int BandCount => bands.Length / 4;

        /// <summary>The index in <see cref="Halves"/> at which a layer of a map starts.</summary>
        public int Start(int map, int layer) => size[0] * size[1] * ((map > 0 ? channels[0] * layers : 0) + channels[map] * layer);

        /// <summary>A band's drift in tiles, and the cosine and sine of its phase.</summary>
        public Vector4 BandState(int band, double seconds)
        {
            double share = seconds / period;
            double phase = 2 * Math.PI * Fract(motions[3 * band + 2] * share);
            return new Vector4(Fract(motions[3 * band] * share), Fract(motions[3 * band + 1] * share), (float)Math.Cos(phase), (float)Math.Sin(phase));
        }

        /// <summary>How far a still has scrolled.</summary>
        public Vector3 Scrolled(double seconds) => new Vector3(tile[0] * Fract(scroll[0] * seconds / period), 0, tile[1] * Fract(scroll[1] * seconds / period));

        /// <summary>The height above the level, if the waves are <paramref name="scale"/> times as high.</summary>
        public float HeightAt(float x, float z, double seconds, float scale) => scale * Offset(RestPosition(x, z, seconds, scale), seconds).y;

        /// <summary>The water's velocity at the surface.</summary>
        public Vector3 VelocityAt(float x, float z, double seconds, float scale)
        {
            const float step = 0.01f;
            Vector3 rest = RestPosition(x, z, seconds, scale);
            return (Offset(rest, seconds + step) - Offset(rest, seconds - step)) * (scale / (2 * step));
        }

        /// <summary>The surface's unit normal.</summary>
        public Vector3 NormalAt(float x, float z, double seconds, float scale)
        {
            Vector3 rest = RestPosition(x, z, seconds, scale);
            if (BandCount == 0)
            {
                Vector3 alongZ = Tangent(rest, new Vector3(0, 0, spacing), seconds, scale);
                return Vector3.Cross(alongZ, Tangent(rest, new Vector3(spacing, 0, 0), seconds, scale)).normalized;
            }
            var normal = new Vector3(0, 1, 0);
            for (int band = 0; band < BandCount; band++)
            {
                Vector3 wave = BandWave(band, rest, seconds);
                normal -= new Vector3(wave.x, 0.75f * choppiness * bands[4 * band + 1] * wave.y, wave.z) * scale;
            }
            return new Vector3(normal.x, Math.Max(normal.y, 0.4f), normal.z).normalized;
        }

        /// <summary>The part of a number after its floor.</summary>
        public static float Fract(double value) => (float)(value - Math.Floor(value));

        Vector3 Tangent(Vector3 rest, Vector3 step, double seconds, float scale) => step + (Offset(rest + step, seconds) - Offset(rest - step, seconds)) * (scale / 2);

        // Where the water that is now above a position lies at rest. Its y has no meaning.
        Vector3 RestPosition(float x, float z, double seconds, float scale)
        {
            var rest = new Vector3(x, 0, z);
            for (int step = 0; step < InverseSteps; step++)
                rest = new Vector3(x, 0, z) - Offset(rest, seconds) * scale;
            return rest;
        }

        // How far the water of a rest position has moved.
        Vector3 Offset(Vector3 rest, double seconds)
        {
            var sum = new Vector3(0, 0, 0);
            for (int band = 0; band < BandCount; band++)
            {
                Vector3 wave = BandWave(band, rest, seconds);
                float shift = choppiness / bands[4 * band + 1];
                sum += new Vector3(shift * wave.x, wave.y, shift * wave.z);
            }
            if (BandCount > 0 || channels.Length == 0)
                return sum;
            Vector3 place = rest - Scrolled(seconds);
            float now = Fract(seconds / duration) * layers;
            int first = Math.Min((int)now, layers - 1);
            int next = loops ? (first + 1) % layers : Math.Min(first + 1, layers - 1);
            float u = place.x / tile[0], v = place.z / tile[1], share = crossFades ? now - first : 0;
            Vector4 texel = Sample(0, first, u, v) * (1 - share) + Sample(0, next, u, v) * share;
            return channels[0] == 1 ? new Vector3(0, texel.x, 0) : new Vector3(texel.x, texel.y, texel.z);
        }

        // One band's slope (x and z) and height (y).
        Vector3 BandWave(int band, Vector3 rest, double seconds)
        {
            Vector4 state = BandState(band, seconds);
            float u = rest.x * bands[4 * band] - state.x, v = rest.z * bands[4 * band] - state.y;
            Vector4 heights = Sample(0, band, u, v), slopes = Sample(1, band, u, v);
            return new Vector3(slopes.x, heights.x, slopes.y) * state.z + new Vector3(slopes.z, heights.y, slopes.w) * state.w;
        }

        // A bilinear, wrapping look-up.
        Vector4 Sample(int map, int layer, float u, float v)
        {
            float x = (Fract(u) + 1) * size[0] - 0.5f, y = (Fract(v) + 1) * size[1] - 0.5f;
            var sum = new Vector4(0, 0, 0, 0);
            for (int corner = 0; corner < 4; corner++)
            {
                int column = (int)x + corner % 2, row = (int)y + corner / 2;
                float weight = (1 - Math.Abs(column - x)) * (1 - Math.Abs(row - y));
                int first = Start(map, layer) + channels[map] * (row % size[1] * size[0] + column % size[0]);
                for (int channel = 0; channel < channels[map]; channel++)
                    sum[channel] += weight * Mathf.HalfToFloat(Halves[first + channel]);
            }
            return sum;
        }
    }
}
