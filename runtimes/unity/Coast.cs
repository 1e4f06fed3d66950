// An ocean on a terrain on the CPU, by the formulas of swell.glsl. Of Unity it needs only the vectors.

using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>An ocean on a terrain, read from JSON. Positions are in the space of the water object, and lengths are metres.</summary>
    [Serializable]
    public sealed class Coast
    {
        const double Gravity = 9.81, Tau = 2 * Math.PI;
        // Up to this far into its bank a lake or river is still the water, and not the ocean.
        const float Bank = 2;

        /// <summary>The y of its surface at rest.</summary>
        public float level;
        /// <summary>The shader's wb_body, as coast.glsl names it.</summary>
        public double[] uniforms;
        /// <summary>The map of the bed, and the swell's two maps one above the other.</summary>
        public StoredMap bed, swell;

        /// <summary>The depth at rest (x), and the cutoff of the wind's waves (y).</summary>
        public Vector4 BedAt(double x, double z) => bed.Sample(0, Share(x, 0), Share(z, 1));

        /// <summary>Whether the water at a position is the ocean, and not this lake or river.</summary>
        public bool Prevails(Body body, double x, double z) => body.ShoreAt(x, z) < -Bank || (body.LevelAt(x, z) < level + 0.02f && BedAt(x, z).x > 0);

        /// <summary>How far a swell this many times as high has moved the water of a rest position, and the velocity at which the surf carries it.</summary>
        public Vector3 OffsetAt(double x, double z, double seconds, float scale, out Vector3 drift)
        {
            double v = 0.5 * Math.Min(Math.Max(Share(z, 1), uniforms[10]), 1 - uniforms[10]), real = 1e-6, imaginary = 0;
            Vector4 first = swell.Sample(0, Share(x, 0), v), second = swell.Sample(0, Share(x, 0), v + 0.5);
            for (int wave = 0, at = 12; wave < 3; wave++, at += 4)
            {
                Vector4 texel = wave < 2 ? first : second;
                double angle = Tau * StoredMap.Fract(uniforms[at] * x + uniforms[at + 1] * z - uniforms[at + 3] * seconds);
                double along = scale * uniforms[at + 2] * texel[2 * wave % 4], across = scale * uniforms[at + 2] * texel[2 * wave % 4 + 1];
                real += along * Math.Cos(angle) - across * Math.Sin(angle);
                imaginary += along * Math.Sin(angle) + across * Math.Cos(angle);
            }
            double amplitude = Math.Sqrt(real * real + imaginary * imaginary), cos = real / amplitude, sin = imaginary / amplitude;
            double depth = Math.Max(BedAt(x, z).x, 0.001), ratio = 2 * amplitude / depth;
            double height = depth * Math.Min(ratio, 0.7), breaking = Eased(0.55, 0.8, ratio), turn = 1.1 * Eased(0.35, 0.8, ratio);
            double peaking = Math.Min(0.95 * ratio, 0.72) * Math.Min(Math.Sqrt(second.z * second.z + second.w * second.w), 1);
            double profile = ((cos - peaking) * Math.Cos(turn) - sin * Math.Sin(turn)) * (1 - peaking * peaking) / (1 - 2 * peaking * cos + peaking * peaking);
            double age = StoredMap.Fract(-Math.Atan2(sin, cos) / Tau), runup = 0.6 * amplitude, afloat = Eased(0, 1.5 * runup, depth);
            double swash = Eased(0, 0.28, age) * (1 - Eased(0.2, 1, age)) - 0.12;
            double orbit = (1 - peaking) / Math.Sqrt(Math.Min(Math.Max(uniforms[8] * depth, 0.1), 1));
            var heading = new Vector3(second.z, 0, second.w);
            drift = heading * (float)(breaking * Math.Sqrt(Gravity * (height + 0.3 * runup)) * (0.12 + 0.35 * Math.Max(profile, 0)));
            var lift = new Vector3(0, (float)((1 - afloat) * runup * swash + afloat * 0.5 * height * profile), 0);
            return lift + heading * (float)(0.5 * height * (0.45 * breaking * profile - orbit * sin));
        }

        /// <summary>The swell's slope along x and z, with a y of 0.</summary>
        public Vector3 SlopeAt(double x, double z, double seconds, float scale)
        {
            float stride = (float)uniforms[9];
            Vector3 here = OffsetAt(x, z, seconds, scale, out _);
            Vector3 alongX = OffsetAt(x + stride, z, seconds, scale, out _) - here + new Vector3(stride, 0, 0);
            Vector3 normal = Vector3.Cross(OffsetAt(x, z + stride, seconds, scale, out _) - here + new Vector3(0, 0, stride), alongX).normalized;
            return new Vector3(-normal.x, 0, -normal.z) / Math.Max(normal.y, 0.3f);
        }

        static double Eased(double from, double to, double value) => Mathf.SmoothStep(0, 1, (float)((value - from) / (to - from)));

        double Share(double place, int axis) => 0.5 + 0.5 * (place - uniforms[axis]) / uniforms[2 + axis];
    }
}
