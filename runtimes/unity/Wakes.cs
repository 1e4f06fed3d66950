using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Waterbake
{
    /// <summary>The wakes and splashes in one water. Positions are offsets from it, along the world's axes.</summary>
    sealed class Wakes
    {
        /// <summary>The legs and splashes that the shader takes.</summary>
        public const int MaxDrawn = 64;
        const int MaxSplashes = 32;

        readonly Dictionary<object, Track> tracks = new Dictionary<object, Track>();
        // The place of each hull that is in the water in this step.
        readonly Dictionary<object, Vector3> hulls = new Dictionary<object, Vector3>();
        // Each splash's x, z, y and radius, with the time at which it started.
        readonly List<KeyValuePair<Vector4, double>> splashes = new List<KeyValuePair<Vector4, double>>();
        readonly List<Vector4> rows = new List<Vector4>();

        public bool HasSplashes => splashes.Count > 0;

        /// <summary>Notes a hull that is in the water, for the next Follow.</summary>
        public void Add(object hull, Vector3 place, Vector3 size, double time)
        {
            hulls[hull] = new Vector3(place.x, 0, place.z);
            if (!tracks.ContainsKey(hull))
                tracks[hull] = new Track(hulls[hull], time);
            tracks[hull].Beam = Mathf.Max(Mathf.Min(size.x, size.z), 0.01f);
            tracks[hull].Length = Mathf.Max(Mathf.Max(size.x, size.z), 0.01f);
        }

        /// <summary>Takes one step. The function gives the flow at a place.</summary>
        public void Follow(double time, Func<Vector3, Vector3> current)
        {
            foreach (object hull in tracks.Count > 0 ? tracks.Keys.ToArray() : Array.Empty<object>())
            {
                if (!tracks[hull].Follow(hulls.ContainsKey(hull) ? hulls[hull] : (Vector3?)null, time, current))
                    tracks.Remove(hull);
            }
            hulls.Clear();
            if (HasSplashes && time - splashes[0].Value > Life(splashes[0].Key))
                splashes.RemoveAt(0);
        }

        public void Splash(Vector3 place, double time, float strength)
        {
            splashes.Add(new KeyValuePair<Vector4, double>(new Vector4(place.x, place.z, place.y, 0.1f * Mathf.Sqrt(strength)), time));
            if (splashes.Count > MaxSplashes)
                splashes.RemoveAt(0);
        }

        /// <summary>A hull whose middle is given does not feel the waves that it is making.</summary>
        public float HeightAt(double x, double z, double time, Vector3? hull)
        {
            double sum = 0;
            StartWithRings(time);
            for (int row = 0; row < rows.Count; row += 2)
                sum += Kelvin.HeightAt(x, z, rows[row], rows[row + 1]);
            foreach (Track track in tracks.Values)
            {
                bool isOwn = hull.HasValue && (new Vector3(hull.Value.x, 0, hull.Value.z) - track.Place).magnitude < 0.9f * track.Beam;
                rows.Clear();
                track.AddRows(rows, time);
                for (int row = 0; row < rows.Count; row += 2)
                    sum += (isOwn ? Kelvin.SmoothStep(1, 3, rows[row + 1].x / Math.Sqrt(track.Length / Kelvin.Gravity)) : 1) * Kelvin.HeightAt(x, z, rows[row], rows[row + 1]);
            }
            return (float)sum;
        }

        /// <summary>Fills in the shader's wb_wakes, and returns the count of its rows. If there are too many, the farthest and oldest fade.</summary>
        public int Fill(Vector4[] drawn, double time, Vector3 eye)
        {
            StartWithRings(time);
            foreach (Track track in tracks.Values)
                track.AddRows(rows, time);
            if (rows.Count > 2 * MaxDrawn)
                return FillWithNearest(drawn, eye);
            rows.CopyTo(drawn);
            return rows.Count;
        }

        int FillWithNearest(Vector4[] drawn, Vector3 eye)
        {
            Func<int, float> rank = row => (new Vector3(rows[row].x - eye.x, 0, rows[row].y - eye.z).magnitude + 10) * (1 + rows[row + 1].x);
            int[] order = Enumerable.Range(0, rows.Count / 2).Select(index => 2 * index).OrderBy(rank).ToArray();
            for (int index = 0; index < MaxDrawn; index++)
            {
                Vector4 span = rows[order[index] + 1];
                span[span.w > 0 ? 2 : 1] *= Mathf.Clamp(4 * (rank(order[MaxDrawn]) / rank(order[index]) - 1), 0.01f, 1);
                drawn[2 * index] = rows[order[index]];
                drawn[2 * index + 1] = span;
            }
            return 2 * MaxDrawn;
        }

        void StartWithRings(double time)
        {
            rows.Clear();
            foreach (KeyValuePair<Vector4, double> splash in splashes)
            {
                if (time <= splash.Value || time - splash.Value > Life(splash.Key))
                    continue;
                rows.Add(splash.Key);
                rows.Add(new Vector4((float)(time - splash.Value), 1, splash.Key.w, 0));
            }
        }

        static float Life(Vector4 splash) => Kelvin.RingLife * Mathf.Sqrt(splash.w / Kelvin.Gravity);
    }
}
