using UnityEngine;

namespace Waterbake
{
    /// <summary>Floats the Rigidbody on the same object.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public sealed class Buoyancy : MonoBehaviour
    {
        // Metres into a bank or a rock at which a probe is pushed back as hard as gravity pulls it.
        const float Fender = 0.3f;

        [Tooltip("The middle of the hull, in the object's own space.")]
        public Vector3 center;
        [Tooltip("The hull's width, height and length in metres.")]
        public Vector3 size = Vector3.one;
        [Tooltip("Metres that the hull's bottom lies under still water, whatever the body's mass."), Min(0.02f)]
        public float draught = 0.4f;
        [Tooltip("Probes across and along the hull. A long boat in short waves needs more.")]
        public Vector2Int probes = new Vector2Int(2, 2);
        [Tooltip("How soon bobbing dies down. At 1 the hull does not overshoot."), Range(0, 1)]
        public float damping = 0.45f;
        [Tooltip("How soon the hull takes on the water's sideways speed, per second."), Range(0, 10)]
        public float drag = 1;
        [Tooltip("Unset: whichever water the hull is in.")]
        public Water water;

        void FixedUpdate()
        {
            Rigidbody body = GetComponent<Rigidbody>();
            Vector3 middle = transform.TransformPoint(center);
            float margin = Mathf.Max(size.x, size.z) / 2 + Fender;
            Water around = water != null ? water : HighestWaterAt(middle, margin);
            if (around == null || !around.Contains(middle, margin))
                return;
            Vector2Int count = Vector2Int.Max(probes, new Vector2Int(2, 2));
            float gravity = Physics.gravity.magnitude, depth = Mathf.Min(draught, size.y), mass = body.mass / (count.x * count.y);
            // A stronger damper would overshoot within one step.
            float damper = Mathf.Min(2 * damping * Mathf.Sqrt(gravity / depth), 0.25f / Time.fixedDeltaTime);
            Vector3 flow = around.VelocityAt(middle.x, middle.z);
            // Probes alone could straddle a rock, and hold the hull on it.
            Vector3 aground = 2 * OffShore(around, middle);
            for (int index = 0; index < count.x * count.y; index++)
            {
                var share = new Vector3(index % count.x / (count.x - 1f) - 0.5f, 0, index / count.x / (count.y - 1f) - 0.5f);
                Vector3 probe = middle + body.rotation * Vector3.Scale(0.7f * size, share);
                // Each probe stands for a column of the hull. At 1, it displaces its share of the mass.
                float immersion = Mathf.Clamp(around.HeightAt(probe.x, probe.z) - probe.y + size.y / 2, 0, size.y) / depth;
                Vector3 resistance = Vector3.Scale(flow - body.GetPointVelocity(probe), new Vector3(drag, damper, drag)) * Mathf.Min(immersion, 1);
                Vector3 push = immersion * Vector3.up + Mathf.Min(immersion, 1) * (aground + OffShore(around, probe));
                body.AddForceAtPosition(mass * (gravity * push + resistance), probe);
            }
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
