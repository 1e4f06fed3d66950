using UnityEngine;

namespace Waterbake
{
    /// <summary>Draws the scene from a camera's mirror image, for the shader's wb_mirrored_scene.</summary>
    sealed class Mirror
    {
        // The picture reaches this many times the eye's height. Flatter rays are found on the screen.
        const float Reach = 7;

        /// <summary>The shader's wb_mirror_view.</summary>
        public readonly Vector4[] View = new Vector4[2];

        public Camera Camera { get; private set; }

        /// <summary>With no camera to follow, it draws nothing. The level is the world's y of the water.</summary>
        public void Follow(Camera viewer, float level, Vector3 origin)
        {
            float rise = viewer != null && !viewer.orthographic ? viewer.transform.position.y - level : 0;
            View[1] = new Vector4(0, 0, 0, 0);
            if (Camera == null && rise > 0.05f)
            {
                Camera = new GameObject("Mirror") { hideFlags = HideFlags.HideAndDontSave }.AddComponent<Camera>();
                Camera.targetTexture = new RenderTexture(1024, 1024, 24);
                // URP's own HDR buffer has no alpha.
                Camera.allowHDR = false;
                Camera.clearFlags = CameraClearFlags.SolidColor;
                Camera.backgroundColor = Color.clear;
            }
            if (Camera != null)
                Camera.enabled = rise > 0.05f;
            if (rise <= 0.05f)
                return;
            var window = new Bounds(Crossing(viewer, 0), Vector3.zero);
            for (int sample = 1; sample < 9; sample++)
                window.Encapsulate(Crossing(viewer, sample));
            Vector3 middle = rise * window.center, eye = viewer.transform.position - origin;
            float half = 1.2f * rise * Mathf.Max(window.extents.x, window.extents.z);
            // Straight up, with x to the right and -z above.
            Camera.transform.SetPositionAndRotation(viewer.transform.position - 2 * rise * Vector3.up, Quaternion.Euler(-90, 0, 0));
            Camera.projectionMatrix = Matrix4x4.Frustum(middle.x - half, middle.x + half, -middle.z - half, -middle.z + half, rise, rise + viewer.farClipPlane);
            Camera.cullingMask = viewer.cullingMask;
            Camera.depth = viewer.depth - 1;
            View[0] = new Vector4(eye.x, eye.y, eye.z, level - origin.y);
            View[1] = new Vector4(eye.x + middle.x, eye.z + middle.z, 2 * half, 0);
        }

        public void Dispose()
        {
            View[1] = new Vector4(0, 0, 0, 0);
            if (Camera == null)
                return;
            RenderTexture picture = Camera.targetTexture;
            Object.DestroyImmediate(Camera.gameObject);
            Object.DestroyImmediate(picture);
        }

        // Where one of 3 by 3 rays meets the water, for an eye 1 m above it.
        static Vector3 Crossing(Camera viewer, int sample)
        {
            Vector3 ray = viewer.ViewportPointToRay(0.5f * new Vector3(sample % 3, sample / 3, 0)).direction;
            return Vector3.ClampMagnitude(new Vector3(ray.x, 0, ray.z) / Mathf.Max(-ray.y, 0.01f), Reach);
        }
    }
}
