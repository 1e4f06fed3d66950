using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Waterbake
{
    /// <summary>The shape of a pool, as edges from xy to zw. They all wind one way, and holes the other.</summary>
    static class Outline
    {
        const int RoundEdges = 64;

        public static Vector4[] Of(Vector2[] points)
        {
            Vector4[] edges = points.Select((start, at) => new Vector4(start.x, start.y, points[(at + 1) % points.Length].x, points[(at + 1) % points.Length].y)).ToArray();
            return edges.Sum(edge => edge.x * edge.w - edge.y * edge.z) < 0 ? Array.ConvertAll(edges, Reversed) : edges;
        }

        /// <summary>An ellipse or a rectangle.</summary>
        public static Vector4[] Of(Vector2 size, bool isRound)
        {
            var points = new Vector2[isRound ? RoundEdges : 4];
            for (int at = 0; at < points.Length; at++)
            {
                double angle = 2 * Math.PI * (isRound ? at : at + 0.5) / points.Length, radius = isRound ? 0.5 : Math.Sqrt(0.5);
                points[at] = new Vector2((float)(radius * size.x * Math.Cos(angle)), (float)(radius * size.y * Math.Sin(angle)));
            }
            return Of(points);
        }

        /// <summary>The rim of the triangles that face up. An edge that two of them share cancels out.</summary>
        public static Vector4[] Of(Vector3[] corners, int[] triangles)
        {
            var rim = new HashSet<Vector4>();
            for (int at = 0; at < triangles.Length; at++)
            {
                int first = at - at % 3;
                Vector3 end = corners[triangles[at]], start = corners[triangles[first + (at + 1) % 3]], third = corners[triangles[first + (at + 2) % 3]];
                Vector3 normal = Vector3.Cross(start - end, third - end);
                Vector4 edge = Snapped(new Vector4(start.x, start.z, end.x, end.z), 0.001f);
                if (normal.y > 0.01f * normal.magnitude && !rim.Remove(Reversed(edge)))
                    rim.Add(edge);
            }
            return rim.ToArray();
        }

        /// <summary>The size of the least rectangle round them whose centre is the origin.</summary>
        public static Vector2 SizeOf(Vector4[] edges) => new Vector2(2 * edges.Max(edge => Mathf.Abs(edge.x)), 2 * edges.Max(edge => Mathf.Abs(edge.y)));

        public static bool Contains(Vector4[] edges, float x, float z) => edges.Count(edge => Crosses(edge, z) && XAt(edge, z) > x) % 2 == 1;

        /// <summary>Fills in the shader's wb_outline, and returns the count of its rows. Their ends are moved to an ever coarser grid, until they fit.</summary>
        public static int Fill(Vector4[] rows, Vector4[] edges)
        {
            Vector4[] kept = edges;
            for (float cell = 0.01f; kept.Length > rows.Length; cell *= 1.3f)
                kept = edges.Select(edge => Snapped(edge, cell)).Where(edge => edge.x != edge.z || edge.y != edge.w).ToArray();
            kept.CopyTo(rows, 0);
            return kept.Length;
        }

        /// <summary>The corners of the quads of a grid of this spacing, cut to the outline. Walls reach down to a y of -1.</summary>
        public static List<Vector3> Quads(Vector4[] edges, float spacing, bool hasWalls)
        {
            var corners = new List<Vector3>();
            int half = (int)(0.5f * SizeOf(edges).y / spacing);
            float[] lines = Enumerable.Range(-half, 2 * half + 1).Select(row => row * spacing).Union(edges.Select(edge => edge.y)).OrderBy(z => z).ToArray();
            for (int row = 0; row + 1 < lines.Length; row++)
                AddStrip(corners, edges, new[] { lines[row], lines[row + 1] }, spacing);
            foreach (Vector4 edge in edges.Where(_ => hasWalls))
            {
                Vector3 start = new Vector3(edge.x, 0, edge.y), along = new Vector3(edge.z, 0, edge.w) - start;
                int count = Mathf.CeilToInt(along.magnitude / spacing);
                for (int corner = 0; corner < 4 * count; corner++)
                    corners.Add(start + along * (corner / 4 + 1 - corner % 2) / count - Vector3.up * (corner / 2 % 2));
            }
            return corners;
        }

        static void AddStrip(List<Vector3> corners, Vector4[] edges, float[] zs, float spacing)
        {
            float[][] sides = edges.Where(edge => Crosses(edge, zs.Average())).Select(edge => Array.ConvertAll(zs, z => XAt(edge, z))).OrderBy(xs => xs.Sum()).ToArray();
            for (int at = 0; at + 1 < sides.Length; at += 2)
            {
                for (int column = (int)Math.Floor(sides[at].Min() / spacing); column < sides[at + 1].Max() / spacing; column++)
                {
                    for (int corner = 0; corner < 4; corner++)
                        corners.Add(new Vector3(Mathf.Clamp((column + corner % 2) * spacing, sides[at][corner / 2], sides[at + 1][corner / 2]), 0, zs[corner / 2]));
                }
            }
        }

        static bool Crosses(Vector4 edge, float z) => edge.y > z != edge.w > z;

        static float XAt(Vector4 edge, float z) => edge.x + (z - edge.y) * (edge.z - edge.x) / (edge.w - edge.y);

        static Vector4 Reversed(Vector4 edge) => new Vector4(edge.z, edge.w, edge.x, edge.y);

        static Vector4 Snapped(Vector4 edge, float cell)
        {
            for (int part = 0; part < 4; part++)
                edge[part] = cell * (long)Math.Round(edge[part] / cell);
            return edge;
        }
    }
}
