using System;
using System.Collections.Generic;
using UnityEngine;

namespace Waterbake
{
    /// <summary>One hull's way through one water, cut into legs wherever its velocity changes. Positions are offsets from the water, with a y of 0.</summary>
    sealed class Track
    {
        const int MaxLegs = 20;
        // Metres a second. Anything faster has been put there.
        const float Fastest = 150;

        public float Beam = 1, Length = 1;

        struct Knot
        {
            public Vector3 place;
            public double time;
            // Whether the leg that ends here was in the water.
            public bool isWet;
        }

        // The hull now, and then where each leg began, the newest first.
        readonly List<Knot> knots = new List<Knot>();
        Vector3 velocity;

        public Track(Vector3 place, double time)
        {
            knots.Add(new Knot { place = place, time = time, isWet = true });
            knots.Add(knots[0]);
        }

        public Vector3 Place => knots[0].place;

        /// <summary>Lets it drift, and adds a step to a place, which is null out of the water. Returns whether any of its wake is left.</summary>
        public bool Follow(Vector3? place, double time, Func<Vector3, Vector3> current)
        {
            float seconds = (float)(time - knots[0].time), unit = Mathf.Sqrt(Length / Kelvin.Gravity), lasted = Seconds(0);
            if (seconds <= 0)
                return seconds > -0.1f;
            for (int index = 0; index < knots.Count; index++)
                knots[index] = new Knot { place = knots[index].place + current(knots[index].place) * seconds, time = knots[index].time, isWet = knots[index].isWet };
            Vector3 step = ((place ?? Place) - Place) / seconds;
            bool hasJumped = step.magnitude > Fastest;
            if (!hasJumped)
                velocity += (step - velocity) * (1 - (float)Math.Exp(-seconds / (0.1 + 0.2 * unit)));
            bool hasTurned = lasted > 0.5f * unit && (velocity - Leg(0)).magnitude > 0.09f * velocity.magnitude + 0.025f * Kelvin.Gravity * unit;
            var knot = new Knot { place = place ?? Place, time = time, isWet = place.HasValue && !hasJumped };
            if (hasTurned || knot.isWet != knots[0].isWet || lasted > Kelvin.WakeLife * unit)
                knots.Insert(0, knot);
            knots[0] = knot;
            while (knots.Count > MaxLegs + 1 || time - knots[knots.Count - 2].time > Kelvin.WakeLife * unit / 0.8)
                knots.RemoveAt(knots.Count - 1);
            return knots.FindIndex(0, knots.Count - 1, other => other.isWet) >= 0;
        }

        /// <summary>Adds two rows of wb_wakes for each leg that makes waves. A leg fades as its beam shrinks.</summary>
        public void AddRows(List<Vector4> rows, double now)
        {
            float progress = Mathf.Min(Seconds(0) / (Seconds(1) + 1e-6f), 1);
            for (int leg = 0; leg < knots.Count - 1; leg++)
            {
                float kept = Mathf.Min(0.2f * (MaxLegs - leg - progress), 1), ended = (float)(now - knots[leg].time);
                Vector3 own = Leg(leg), place = knots[leg].place + own * ended;
                if (!knots[leg].isWet || kept <= 0 || own.magnitude <= 0.05f * Mathf.Sqrt(Kelvin.Gravity * Length))
                    continue;
                rows.Add(new Vector4(place.x, place.z, own.x, own.z));
                rows.Add(new Vector4(leg > 0 ? Mathf.Max(ended, 0f) : 0, Mathf.Max(ended + Seconds(leg), 0f), kept * Beam, Length));
            }
        }

        float Seconds(int leg) => leg + 1 < knots.Count ? (float)(knots[leg].time - knots[leg + 1].time) : 0;

        // A leg's velocity through the water.
        Vector3 Leg(int leg) => (knots[leg].place - knots[leg + 1].place) / Mathf.Max(Seconds(leg), 1e-6f);
    }
}
