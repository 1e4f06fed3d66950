using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Waterbake
{
    /// <summary>The meshes of the water's surface.</summary>
    static class Meshes
    {
        /// <summary>The most cells along a side of a bounded surface.</summary>
        public const int MaxCells = 256;
        /// <summary>Metres that an ocean reaches, at least.</summary>
        public const float Horizon = 40000;
        // Along a side of the grid of spray, and the clouds of a splash.
        const int SprayCells = 64, SplashClouds = 12;

        /// <summary>Nested square rings that reach this many metres. A vertex holds its cell in x and z, and its ring in y.</summary>
        public static Mesh Rings(Waves waves, float reach)
        {
            var vertices = new List<Vector3>();
            var indices = new List<int>();
            for (int ring = 0; ring <= Mathf.Max(Mathf.CeilToInt(Mathf.Log(reach / (waves.spacing * waves.cells), 2)), 0); ring++)
                AddGrid(vertices, indices, waves.cells, ring > 0 ? waves.cells / 2 : 0, new Vector3(1, ring, 1));
            // It follows the camera, so it must never be culled.
            return Finish(vertices, indices, 2e5f * Vector3.one);
        }

        /// <summary>A triangle for each cloud of drops, as the shader's wb_cloud_vertex takes them.</summary>
        public static Mesh Spray()
        {
            var vertices = new List<Vector3>();
            var indices = new List<int>();
            for (int vertex = 0; vertex < 3 * SprayCells * (SprayCells + SplashClouds); vertex++)
            {
                indices.Add(vertex);
                vertices.Add(new Vector3(vertex / 3 % SprayCells - SprayCells / 2, 8192 * (1 + vertex % 3), vertex / 3 / SprayCells - SprayCells / 2));
            }
            return Finish(vertices, indices, 2e5f * Vector3.one);
        }

        /// <summary>A pool with an outline.</summary>
        public static Mesh Cut(Vector4[] edges, float spacing, bool hasWalls)
        {
            Vector2 size = Outline.SizeOf(edges);
            List<Vector3> corners = Outline.Quads(edges, Mathf.Max(spacing, 2 * Mathf.Max(size.x, size.y) / MaxCells), hasWalls);
            var indices = new List<int>();
            for (int at = 0; at < corners.Count; at += 4)
                indices.AddRange(new[] { at, at + 3, at + 1, at, at + 2, at + 3 });
            return Finish(corners, indices, new Vector3(size.x + 2, 200, size.y + 2));
        }

        /// <summary>A rectangle whose vertices are this far apart, or farther if it is large.</summary>
        public static Mesh Bounded(Vector2 size, float spacing, float reach)
        {
            var vertices = new List<Vector3>();
            var indices = new List<int>();
            int halfSide = Mathf.Clamp(Mathf.CeilToInt(0.5f * Mathf.Max(size.x, size.y) / spacing), 1, MaxCells / 2);
            AddGrid(vertices, indices, halfSide, 0, new Vector3(size.x, 0, size.y) / (2 * halfSide));
            return Finish(vertices, indices, new Vector3(size.x, 0, size.y) + (2 + 16 * reach) * Vector3.one);
        }

        /// <summary>The quad for the view from under water. Its x and z run from -1 to 1.</summary>
        public static Mesh Quad()
        {
            var vertices = new List<Vector3>();
            var indices = new List<int>();
            AddGrid(vertices, indices, 1, 0, new Vector3(1, 0, 1));
            return Finish(vertices, indices, 2e5f * Vector3.one);
        }

        /// <summary>A lake's or river's mesh, relative to its centre.</summary>
        public static Mesh Of(Body body)
        {
            int[] at = body.mesh;
            var floats = new float[(at[1] - at[0]) / 4];
            var indices = new int[(at[2] - at[1]) / 4];
            System.Buffer.BlockCopy(body.field.Bytes, at[0], floats, 0, at[1] - at[0]);
            System.Buffer.BlockCopy(body.field.Bytes, at[1], indices, 0, at[2] - at[1]);
            var vertices = new List<Vector3>();
            for (int index = 0; index < floats.Length; index += 3)
                vertices.Add(new Vector3(floats[index], floats[index + 1], floats[index + 2]));
            Mesh mesh = Finish(vertices, new List<int>(indices), Vector3.zero);
            mesh.RecalculateBounds();
            return mesh;
        }

        // `cell` is a cell's width (x) and length (z), and the y of all vertices.
        static void AddGrid(List<Vector3> vertices, List<int> indices, int halfSide, int hole, Vector3 cell)
        {
            int side = 2 * halfSide + 1;
            for (int z = -halfSide; z <= halfSide; z++)
            {
                for (int x = -halfSide; x <= halfSide; x++)
                {
                    int at = vertices.Count;
                    vertices.Add(new Vector3(x * cell.x, cell.y, z * cell.z));
                    if (Mathf.Max(x, z) < halfSide && Mathf.Max(Mathf.Abs(x + 0.5f), Mathf.Abs(z + 0.5f)) > hole)
                        indices.AddRange(new[] { at, at + side + 1, at + 1, at, at + side, at + side + 1 });
                }
            }
        }

        static Mesh Finish(List<Vector3> vertices, List<int> indices, Vector3 extent)
        {
            var mesh = new Mesh { indexFormat = IndexFormat.UInt32, hideFlags = HideFlags.HideAndDontSave };
            mesh.SetVertices(vertices);
            mesh.SetTriangles(indices, 0);
            mesh.bounds = new Bounds(Vector3.zero, extent);
            return mesh;
        }
    }
}
