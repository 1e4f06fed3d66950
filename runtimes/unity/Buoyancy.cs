using UnityEngine;

namespace Waterbake
{
    /// <summary>Floats the Rigidbody on the same object.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public sealed class Buoyancy : MonoBehaviour
    {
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
            Water around = water != null ? water : HighestWaterAt(middle);
            if (around == null || !around.Contains(middle))
                return;
            Vector2Int count = Vector2Int.Max(probes, new Vector2Int(2, 2));
            float gravity = Physics.gravity.magnitude, depth = Mathf.Min(draught, size.y), mass = body.mass / (count.x * count.y);
            // A stronger damper would overshoot within one step.
            float damper = Mathf.Min(2 * damping * Mathf.Sqrt(gravity / depth), 0.25f / Time.fixedDeltaTime);
            Vector3 flow = around.VelocityAt(middle.x, middle.z);
            for (int index = 0; index < count.x * count.y; index++)
            {
                var share = new Vector3(index % count.x / (count.x - 1f) - 0.5f, 0, index / count.x / (count.y - 1f) - 0.5f);
                Vector3 probe = middle + body.rotation * Vector3.Scale(0.7f * size, share);
                // Each probe stands for a column of the hull. At 1, it displaces its share of the mass.
                float immersion = Mathf.Clamp(around.HeightAt(probe.x, probe.z) - probe.y + size.y / 2, 0, size.y) / depth;
                Vector3 resistance = Vector3.Scale(flow - body.GetPointVelocity(probe), new Vector3(drag, damper, drag)) * Mathf.Min(immersion, 1);
                body.AddForceAtPosition(mass * (gravity * immersion * Vector3.up + resistance), probe);
            }
        }

        static Water HighestWaterAt(Vector3 point)
        {
            Water highest = null;
            foreach (Water candidate in Water.All)
            {
                if (candidate.Contains(point) && (highest == null || candidate.transform.position.y > highest.transform.position.y))
                    highest = candidate;
            }
            return highest;
        }
    }
}
