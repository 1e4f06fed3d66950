// A bake's surface on the CPU, as the sum of its sources. Of Unity it needs only the vectors.

using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>
    /// One bake's constants, read from JSON, and its shape. Lengths are metres in the space of the water object, and times
    /// seconds. A scale multiplies the waves' height.
    /// </summary>
    [Serializable]
    public sealed class Waves
    {
        // Fixed-point steps that undo the choppy displacement.
        const int InverseSteps = 6;
        // Velocity is measured this long before and after a moment.
        const float VelocityStep = 0.01f;
        const double BandPeriod = 3600;

        /// <summary>From the level to the highest crest, and between the vertices that carry these waves.</summary>
        public float reach, spacing;
        /// <summary>From the middle of a ring of the mesh to its edge.</summary>
        public int cells;
        /// <summary>After this long everything repeats, and a flipbook loops.</summary>
        public double period, duration;
        /// <summary>A flipbook's width and height, and the whole tiles that a still scrolls in a period.</summary>
        public double[] tile, scroll;
        /// <summary>Whether its last frame leads into its first, and whether its frames are blended.</summary>
        public bool loops, crossFades;
        /// <summary>Its height or displacement, and the maps of wave bands.</summary>
        public StoredMap shape, heights, slopes;
        /// <summary>Each band's tiles a metre, wavenumber, slope variance and share in the foam.</summary>
        public double[] bands;
        /// <summary>Each band's whole tiles along x and z, and whole cycles, in an hour.</summary>
        public double[] motions;
        /// <summary>The band of which the last three are copies.</summary>
        public int peak;
        /// <summary>Metres a second: the bake's own wind, and from one row of the winds to the next.</summary>
        public float windSpeed, windStep;
        /// <summary>Each row has a gain for each band, wb_wind, wb_spindrift, and how much higher its crests reach.</summary>
        public float[] winds;
        /// <summary>How far wave bands move the water sideways.</summary>
        public float choppiness;
        /// <summary>The number of bands, from the first, that are high enough to move the others.</summary>
        public int displacing;
        /// <summary>The lakes and rivers of a scene.</summary>
        public Body[] bodies;
        /// <summary>None, or its ocean on a terrain.</summary>
        public Coast[] coasts;

        /// <summary>Its ocean on a terrain, or null.</summary>
        public Coast Coast => coasts.Length > 0 ? coasts[0] : null;

        /// <summary>The metres a second of the wind, for the calls that follow.</summary>
        [NonSerialized] public float Wind;

        /// <summary>From the level to the highest crest, in that wind.</summary>
        public float Reach => reach + Weather(5);

        /// <summary>One column of the winds in that wind, counted from after the gains.</summary>
        public float Weather(int column)
        {
            if (winds.Length == 0)
                return 0;
            int width = bands.Length / 4 + 6;
            float row = Mathf.Clamp(Wind / windStep, 0, winds.Length / width - 1.0001f);
            int at = (int)row * width + width - 6 + column;
            return winds[at] + (winds[at + width] - winds[at]) * (row - (int)row);
        }

        /// <summary>The flow of a river, also where it runs on into the ocean.</summary>
        public Vector3 CurrentAt(double x, double z)
        {
            Body river = Body.At(bodies, x, z);
            return river != null && river.ShoreAt(x, z) > 0 ? Vector3.Scale(river.VelocityAt(x, z), new Vector3(1, 0, 1)) : Vector3.zero;
        }

        /// <summary>Gives its maps the bake's bytes.</summary>
        public void Load(byte[] bytes)
        {
            Wind = windSpeed;
            shape.Bytes = heights.Bytes = slopes.Bytes = bytes;
            foreach (Body body in bodies)
                body.field.Bytes = body.level.Bytes = bytes;
            foreach (Coast coast in coasts)
                coast.bed.Bytes = coast.swell.Bytes = bytes;
        }

        /// <summary>The highest lake or river at a position, or on land the nearest. It is null in an ocean or a pool.</summary>
        public Body BodyAt(double x, double z)
        {
            Body body = Body.At(bodies, x, z);
            return body != null && Coast != null && Coast.Prevails(body, x, z) ? null : body;
        }

        /// <summary>A band's drift in tiles, and the cosine and sine of its phase, times its gain.</summary>
        public Vector4 BandState(int band, double seconds)
        {
            double share = seconds / BandPeriod, phase = 2 * Math.PI * StoredMap.Fract(motions[3 * band + 2] * share);
            double x = StoredMap.Fract(motions[3 * band] * share), z = StoredMap.Fract(motions[3 * band + 1] * share);
            float gain = Weather(band - bands.Length / 4);
            return new Vector4((float)x, (float)z, gain * (float)Math.Cos(phase), gain * (float)Math.Sin(phase));
        }

        /// <summary>How far a still has scrolled along x (0) or z (1).</summary>
        public double Scrolled(int axis, double seconds) => tile[axis] * StoredMap.Fract(scroll[axis] * seconds / period);

        /// <summary>The y of the surface.</summary>
        public float HeightAt(double x, double z, double seconds, float scale)
        {
            Body body = BodyAt(x, z);
            float level = body?.LevelAt(x, z) ?? Coast?.level ?? 0;
            MoveToRest(body, ref x, ref z, seconds, scale);
            return level + Offset(body, x, z, seconds, scale, slopes.layers, out _).y;
        }

        /// <summary>The water's velocity at the surface.</summary>
        public Vector3 VelocityAt(double x, double z, double seconds, float scale)
        {
            Body body = BodyAt(x, z);
            Vector3 current = body?.VelocityAt(x, z) ?? CurrentAt(x, z);
            MoveToRest(body, ref x, ref z, seconds, scale);
            Vector3 before = Offset(body, x, z, seconds - VelocityStep, scale, slopes.layers, out Vector3 driftBefore);
            Vector3 after = Offset(body, x, z, seconds + VelocityStep, scale, slopes.layers, out Vector3 driftAfter);
            return current + (after - before) / (2 * VelocityStep) + (driftBefore + driftAfter) / 2;
        }

        /// <summary>The surface's unit normal.</summary>
        public Vector3 NormalAt(double x, double z, double seconds, float scale)
        {
            Body body = BodyAt(x, z);
            Vector3 slope = body?.SlopeAt(x, z) ?? Vector3.zero, sum = Vector3.zero;
            MoveToRest(body, ref x, ref z, seconds, scale);
            float exposure = scale * (body?.ExposureAt(x, z) ?? 1), cutoff = Cutoff(body, x, z);
            if (body == null && Coast != null)
                slope = Coast.SlopeAt(x, z, seconds, scale);
            for (int band = 0; band < bands.Length / 4; band++)
                sum += Vector3.Scale(BandWave(band, x, z, seconds, cutoff), new Vector3(1, choppiness * (float)bands[4 * band + 1], 1)) * exposure;
            slope += sum / Math.Max(1 - 0.75f * sum.y, 0.4f);
            if (shape.layers > 0)
            {
                float texel = (float)(tile[0] / shape.size[0]);
                Vector3 alongX = (FlipbookOffset(x + texel, z, seconds) - FlipbookOffset(x - texel, z, seconds)) * exposure;
                Vector3 alongZ = (FlipbookOffset(x, z + texel, seconds) - FlipbookOffset(x, z - texel, seconds)) * exposure;
                Vector3 normal = Vector3.Cross(alongZ / texel + new Vector3(0, 0, 2), alongX / texel + new Vector3(2, 0, 0)).normalized;
                slope -= normal / Math.Max(normal.y, 0.1f);
            }
            return new Vector3(-slope.x, 1, -slope.z).normalized;
        }

        // Moves a position to where its water lies at rest.
        void MoveToRest(Body body, ref double x, ref double z, double seconds, float scale)
        {
            double startX = x, startZ = z;
            for (int step = 0; step < InverseSteps; step++)
            {
                Vector3 shift = Offset(body, x, z, seconds, scale, displacing, out _);
                x = startX - shift.x;
                z = startZ - shift.z;
            }
        }

        // Waves with a lower wavenumber than this do not reach a position.
        float Cutoff(Body body, double x, double z) => body == null && Coast != null ? Coast.BedAt(x, z).y : 0;

        // How far the swell, the flipbook, the first bands and the long ones have moved the water of a rest position.
        Vector3 Offset(Body body, double x, double z, double seconds, float scale, int bandCount, out Vector3 drift)
        {
            Vector3 sum = shape.layers > 0 ? FlipbookOffset(x, z, seconds) : Vector3.zero;
            float cutoff = Cutoff(body, x, z);
            for (int band = 0; band < bands.Length / 4; band++)
            {
                if (band >= bandCount && band < slopes.layers)
                    continue;
                float shift = choppiness / (float)bands[4 * band + 1];
                sum += Vector3.Scale(BandWave(band, x, z, seconds, cutoff), new Vector3(shift, 1, shift));
            }
            drift = Vector3.zero;
            sum *= scale * (body?.ExposureAt(x, z) ?? 1);
            return body == null && Coast != null ? sum + Coast.OffsetAt(x, z, seconds, scale, out drift) : sum;
        }

        Vector3 FlipbookOffset(double x, double z, double seconds)
        {
            double u = (x - Scrolled(0, seconds)) / tile[0], v = (z - Scrolled(1, seconds)) / tile[1];
            double now = StoredMap.Fract(seconds / duration) * shape.layers;
            int first = Math.Min((int)(now + 1e-9), shape.layers - 1);
            int next = loops ? (first + 1) % shape.layers : Math.Min(first + 1, shape.layers - 1);
            float share = crossFades ? (float)(now - first) : 0;
            Vector4 texel = shape.Sample(first, u, v) * (1 - share) + shape.Sample(next, u, v) * share;
            return shape.channels == 1 ? new Vector3(0, texel.x, 0) : new Vector3(texel.x, texel.y, texel.z);
        }

        // One band's slope (x and z) and height (y).
        Vector3 BandWave(int band, double x, double z, double seconds, float cutoff)
        {
            float share = Mathf.SmoothStep(0, 1, (float)bands[4 * band + 1] / (cutoff + 1e-6f) - 0.5f);
            Vector4 state = BandState(band, seconds);
            double u = x * bands[4 * band] - state.x, v = z * bands[4 * band] - state.y;
            if (state.z == 0 && state.w == 0)
                return Vector3.zero;
            int layer = band < slopes.layers ? band : peak;
            Vector4 height = heights.Sample(layer, u, v) * (float)(bands[4 * layer] / bands[4 * band]), slope = slopes.Sample(layer, u, v);
            return new Vector3(slope.x, height.x, slope.y) * (share * state.z) + new Vector3(slope.z, height.y, slope.w) * (share * state.w);
        }
    }
}
