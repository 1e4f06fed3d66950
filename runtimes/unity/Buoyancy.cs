using System;
using UnityEngine;

namespace Waterbake
{
    /// <summary>Floats the Rigidbody on the same object.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public sealed class Buoyancy : MonoBehaviour
    {
        // Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it.
        const float Fender = 0.3f;
        // Kilograms in a cubic metre of water.
        const float Density = 1000;
        // The most that the water lifts beyond the body's weight, in units of that.
        const float MostLift = 4;
        // Metres a second at which a probe must hit the water for a splash.
        const float SplashSpeed = 1.5f;

        [Tooltip("The middle of the hull, in the object's own space.")]
        public Vector3 center;
        [Tooltip("The hull's width, height and length in metres.")]
        public Vector3 size = Vector3.one;
        [Tooltip("Metres that the hull's bottom lies under still water, whatever the body's mass."), Min(0.02f)]
        public float draught = 0.4f;
        [Tooltip("The cubic metres that the whole hull displaces. If it is not 0, this and the mass decide the draught, and more than a tonne for each sinks it."), Min(0)]
        public float volume;
        [Tooltip("Probes across and along the hull. A long boat in short waves needs more.")]
        public Vector2Int probes = new Vector2Int(2, 2);
        [Tooltip("How soon bobbing dies down. At 1 the hull does not overshoot."), Range(0, 1)]
        public float damping = 0.45f;
        [Tooltip("How soon the hull takes on the water's sideways speed, per second."), Range(0, 10)]
        public float drag = 1;
        [Tooltip("More drag across the hull, along its own x, so that it goes where it points."), Range(0, 10)]
        public float keel;
        [Tooltip("Whether it splashes where it hits the water.")]
        public bool splashes = true;
        [Tooltip("Unset: whichever water the hull is in.")]
        public Water water;

        // The water that it is in.
        Water entered;

        /// <summary>When its bottom first touches a water, and when it has left it.</summary>
        public event Action<Water> EnteredWater, ExitedWater;

        void FixedUpdate()
        {
            Vector3 middle = transform.TransformPoint(center);
            float margin = Mathf.Max(size.x, size.z) / 2 + Fender;
            Water around = water != null ? water : HighestWaterAt(middle, margin), before = entered;
            // A hull that only skims the surface stays in it.
            entered = around != null && around.Contains(middle, margin) && FloatOn(around, middle) > (around == before ? -0.05f : 0) ? around : null;
            if (before != null && entered != before)
                ExitedWater?.Invoke(before);
            if (entered != null && entered != before)
                EnteredWater?.Invoke(entered);
        }

        // Applies its forces. Returns the metres that the hull's lowest probe lies under the surface.
        float FloatOn(Water around, Vector3 middle)
        {
            Rigidbody body = GetComponent<Rigidbody>();
            Vector2Int count = Vector2Int.Max(probes, new Vector2Int(2, 2));
            float gravity = Mathf.Max(Physics.gravity.magnitude, 0.01f), seconds = Time.fixedDeltaTime, deepest = float.NegativeInfinity;
            float depth = volume > 0 ? size.y * body.mass / (Density * volume) : Mathf.Min(draught, size.y), fastest = 0.7f * Mathf.Sqrt(gravity * size.y);
            // A stiffer spring, or a stronger damper, would overshoot within one step.
            depth = Mathf.Max(depth, Mathf.Min(Mathf.Max(4 * gravity * seconds * seconds, 0.02f), 0.8f * size.y));
            float most = 0.25f / seconds, cell = Mathf.Min(size.x / count.x, size.z / count.y);
            var resistance = new Vector3(Mathf.Min(drag, most), Mathf.Min(2 * damping * Mathf.Sqrt(gravity / depth), most), Mathf.Min(drag, most));
            Vector3 flow = around.VelocityAt(middle.x, middle.z, middle), across = body.rotation * Vector3.right;
            // Probes alone could straddle a rock, and hold the hull on it.
            Vector3 aground = 2 * OffShore(around, middle);
            for (int index = 0; index < count.x * count.y; index++)
            {
                var share = new Vector3(index % count.x / (count.x - 1f) - 0.5f, 0, index / count.x / (count.y - 1f) - 0.5f);
                Vector3 probe = middle + body.rotation * Vector3.Scale(0.7f * size, share), slip = flow - body.GetPointVelocity(probe);
                float under = around.HeightAt(probe.x, probe.z, middle) - probe.y + size.y / 2, wet = Mathf.Clamp(under / Mathf.Min(depth, size.y), 0, 1);
                // Each probe stands for a column of the hull. Its lift beyond the weight ends as it rises fast, so that no hull is flung out.
                float excess = Mathf.Min(Mathf.Clamp(under, 0, size.y) / depth - 1, Mathf.Min(MostLift, 0.5f * fastest / (gravity * seconds)));
                float lift = 1 + excess * (excess > 0 ? Mathf.Clamp(1 + slip.y / fastest, 0, 1) : 1);
                Vector3 held = Vector3.Scale(slip, resistance) + Mathf.Min(keel, most) * Vector3.Dot(slip, across) * across + gravity * (aground + OffShore(around, probe));
                body.AddForceAtPosition(body.mass / (count.x * count.y) * (gravity * lift * Vector3.up + wet * held), probe);
                if (splashes && slip.y > SplashSpeed && under > 0 && under <= slip.y * seconds)
                    around.Splash(probe, 4 * cell * cell * slip.y);
                deepest = Mathf.Max(deepest, under);
            }
            return deepest;
        }

        // The push on a probe that is in a bank or a rock, in units of gravity.
        static Vector3 OffShore(Water around, Vector3 at)
        {
            float shore = around.ShoreAt(at.x, at.z);
            if (shore >= 0)
                return Vector3.zero;
            return new Vector3(around.ShoreAt(at.x + 0.1f, at.z) - shore, 0, around.ShoreAt(at.x, at.z + 0.1f) - shore).normalized * Mathf.Min(-shore / Fender, 1);
        }

        static Water HighestWaterAt(Vector3 point, float margin)
        {
            Water highest = null;
            foreach (Water candidate in Water.All)
            {
                if (candidate.Contains(point, margin) && (highest == null || candidate.HeightAt(point.x, point.z) > highest.HeightAt(point.x, point.z)))
                    highest = candidate;
            }
            return highest;
        }
    }
}
