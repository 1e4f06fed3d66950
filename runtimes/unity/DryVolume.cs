using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Waterbake
{
    /// <summary>No water is drawn in it: no surface, fog or caustics. It does not change what floats.</summary>
    [ExecuteAlways]
    public sealed class DryVolume : MonoBehaviour
    {
        const int MaxPlanes = 30;

        static readonly List<DryVolume> all = new List<DryVolume>();

        [Tooltip("Its box in metres, which is centred on the object.")]
        public Vector3 size = Vector3.one;
        [Tooltip("Takes the place of the box, and must be readable. It counts as its convex hull; several volumes make any other shape.")]
        public Mesh mesh;

        readonly List<Vector4> planes = new List<Vector4>();
        Bounds box;
        Mesh shapedMesh;

        /// <summary>Fills in the shader's wb_dry, the nearest to the eye first, and returns the count of its rows.</summary>
        internal static int Fill(Vector4[] rows, Vector3 origin, Vector3 eye)
        {
            int count = 0;
            all.Sort((a, b) => (a.transform.position - eye).magnitude.CompareTo((b.transform.position - eye).magnitude));
            foreach (DryVolume volume in all)
            {
                volume.FindPlanes();
                if (count + 2 + volume.planes.Count > rows.Length)
                    break;
                Transform placed = volume.transform;
                rows[count++] = Row(placed.TransformPoint(volume.box.center) - origin, Vector3.Scale(volume.box.extents, placed.lossyScale).magnitude);
                rows[count++] = new Vector4(volume.planes.Count, 0, 0, 0);
                foreach (Vector4 plane in volume.planes)
                {
                    Vector3 normal = placed.worldToLocalMatrix.transpose.MultiplyVector(plane).normalized;
                    rows[count++] = Row(normal, Vector3.Dot(normal, placed.TransformPoint((Vector3)plane * plane.w) - origin));
                }
            }
            return count;
        }

        static Vector4 Row(Vector3 vector, float fourth) => new Vector4(vector.x, vector.y, vector.z, fourth);

        void OnEnable() => all.Add(this);

        void OnDisable() => all.Remove(this);

        void FindPlanes()
        {
            if (mesh != null && mesh == shapedMesh)
                return;
            shapedMesh = mesh;
            box = mesh != null ? mesh.bounds : new Bounds(Vector3.zero, size);
            planes.Clear();
            for (int side = 0; side < 6; side++)
            {
                Vector3 axis = (side < 2 ? Vector3.right : side < 4 ? Vector3.up : Vector3.forward) * (1 - 2 * (side % 2));
                planes.Add(Row(axis, Vector3.Dot(axis, box.center) + Mathf.Abs(Vector3.Dot(axis, box.extents))));
            }
            if (mesh != null)
                AddFaces(mesh.vertices, mesh.triangles);
        }

        // Adds the faces of the convex hull one by one, each time the one that lies deepest in the planes so far.
        void AddFaces(Vector3[] corners, int[] triangles)
        {
            float slack = 0.004f * box.extents.magnitude;
            var faces = new List<KeyValuePair<Vector4, Vector3>>();
            for (int at = 0; at < triangles.Length; at += 3 * Mathf.CeilToInt(triangles.Length / 900f))
            {
                Vector3 a = corners[triangles[at]], b = corners[triangles[at + 1]], c = corners[triangles[at + 2]], middle = (a + b + c) / 3;
                foreach (Vector3 normal in new[] { Vector3.Cross(b - a, c - a).normalized, Vector3.Cross(c - a, b - a).normalized })
                {
                    float farthest = corners.Max(corner => Vector3.Dot(corner, normal)), gap = farthest - Vector3.Dot(middle, normal);
                    if (normal.magnitude > 0.5f && gap < 5 * slack)
                        faces.Add(new KeyValuePair<Vector4, Vector3>(Row(normal, farthest), middle + gap * normal));
                }
            }
            while (planes.Count < MaxPlanes && faces.Count > 0)
            {
                List<float> gaps = faces.ConvertAll(face => planes.Min(plane => plane.w - Vector3.Dot(plane, face.Value)));
                if (gaps.Max() < slack)
                    return;
                planes.Add(faces[gaps.IndexOf(gaps.Max())].Key);
            }
        }
    }
}
