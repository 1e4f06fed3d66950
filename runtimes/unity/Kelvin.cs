using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>The heights of wakes and splashes, by the formulas of the shader's wb_leg and wb_ring.</summary>
    static class Kelvin
    {
        public const float Gravity = 9.81f;
        /// <summary>In units of the root of a length over gravity.</summary>
        public const float WakeLife = 22, RingLife = 40;

        /// <summary>The vectors are a leg's or a splash's two rows of wb_wakes.</summary>
        public static double HeightAt(double x, double z, Vector4 motion, Vector4 span)
        {
            x -= motion.x;
            z -= motion.y;
            if (span.w == 0)
                return span.y * Ring(Length(x, z) / span.z + 0.001, span.x, span.z);
            double speed = Length(motion.z, motion.w), beam = span.z;
            double behind = 0.42 * span.w - (x * motion.z + z * motion.w) / speed, aside = (x * motion.w - z * motion.z) / speed;
            if (behind < -2 * beam || Math.Abs(aside) > 0.54 * behind + 2.54 * beam)
                return 0;
            double unit = Math.Sqrt(span.w / Gravity), radius = Math.Min(0.35 * beam, 0.45 * speed * speed / Gravity);
            double tip = Math.Max(behind + radius, 0.001), longest = Gravity / (speed * speed);
            double inside = 1 - 8 * aside * aside / (tip * tip), sharpness = Math.Max(Math.Pow(0.204 * longest * tip, 0.667), 1.6);
            double tail = Math.Max(Math.Min(1 + 0.5 * sharpness * inside, 1), 0), spread = tip * Math.Sqrt(Length(inside, 1 / sharpness)) + beam, waves = 0;
            for (int branch = -1; branch < 2; branch += 2)
            {
                double travelled = 0.5 * tip * (3 + branch * Math.Sqrt(Math.Max(inside, 0))), away = Length(tip - travelled, aside) + 1e-4;
                double wavenumber = 0.25 * longest * travelled * travelled / (away * away), age = travelled / speed;
                double kept = Share(age, span) * Math.Max(1 - age / (WakeLife * unit), 0) * Spectrum(Math.Min(wavenumber * radius, 6));
                waves += kept * Math.Sqrt(away * beam / (travelled * spread)) * Math.Sin(wavenumber * away + branch * Math.PI / 4);
            }
            double heap = Share(0.6 * unit, span) * Math.Exp(-4 * (behind * behind + aside * aside) / (beam * beam));
            return SmoothStep(0.05, 0.25, speed / (Gravity * unit)) * radius * (0.4 * heap + 3.2 * tail * tail * SmoothStep(0, 1.5 * radius, tip) * waves);
        }

        public static double SmoothStep(double from, double to, double value) => Mathf.SmoothStep(0, 1, (float)((value - from) / (to - from)));

        static double Length(double x, double z) => Math.Sqrt(x * x + z * z);

        static double Spectrum(double radians) => Math.Pow(radians, 1.5) * Math.Exp(-0.5 * radians * radians);

        static double Share(double age, Vector4 span) => SmoothStep(0.8, 1.25, age / Math.Max(span.x, 1e-6)) - SmoothStep(0.8, 1.25, age / Math.Max(span.y, 1e-6));

        // `away` is in radii.
        static double Ring(double away, double age, double radius)
        {
            double now = age * Math.Sqrt(Gravity / radius), radians = Math.Min(0.25 * now * now / (away * away), 6);
            return -4 * radius * Spectrum(radians) * SmoothStep(0.03, 0.12, radians) * Math.Max(1 - now / RingLife, 0) / (away + 1) * Math.Sin(radians * away);
        }
    }
}
