using System;
using System.Collections.Generic;
using UnityEngine;

namespace Waterbake
{
    /// <summary>Finds the point and spot lights that reach a water.</summary>
    static class Lamps
    {
        // Seconds between two searches of the scene.
        const float Interval = 1;

        static readonly List<Light> lamps = new List<Light>();
        static float searched = float.NegativeInfinity;

        /// <summary>Fills in the shader's wb_lamps for those nearest to the eye, and returns the count of its rows.</summary>
        public static int Fill(Vector4[] rows, Water water, Vector3 origin, Vector3 eye)
        {
            if (Mathf.Abs(Time.realtimeSinceStartup - searched) >= Interval)
            {
                searched = Time.realtimeSinceStartup;
                lamps.Clear();
                lamps.AddRange(UnityEngine.Object.FindObjectsByType<Light>(FindObjectsSortMode.None));
            }
            lamps.RemoveAll(lamp => lamp == null || (lamp.type != LightType.Point && lamp.type != LightType.Spot));
            lamps.Sort((a, b) => (a.transform.position - eye).magnitude.CompareTo((b.transform.position - eye).magnitude));
            int count = 0;
            foreach (Light lamp in lamps)
            {
                if (count == rows.Length || !lamp.isActiveAndEnabled || !water.IsNear(lamp.transform.position, lamp.range))
                    continue;
                Vector3 at = lamp.transform.position - origin, ahead = lamp.transform.forward;
                Color color = lamp.color.linear;
                float cone = lamp.type == LightType.Spot ? (float)Math.Cos(lamp.spotAngle * Math.PI / 360) : -2;
                rows[count++] = new Vector4(at.x, at.y, at.z, lamp.range);
                rows[count++] = new Vector4(color.r * lamp.intensity, color.g * lamp.intensity, color.b * lamp.intensity, cone);
                rows[count++] = new Vector4(ahead.x, ahead.y, ahead.z, 0);
            }
            return count;
        }
    }
}
