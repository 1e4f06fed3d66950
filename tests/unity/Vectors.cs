// Stand-ins for the little that Waves.cs needs from Unity.

using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public Vector3 normalized => this * (float)(1 / Math.Sqrt(x * x + y * y + z * z));
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float b) => new Vector3(a.x * b, a.y * b, a.z * b);
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public override string ToString() => $"[{x:R}, {y:R}, {z:R}]";
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static Vector4 operator +(Vector4 a, Vector4 b) => new Vector4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
        public static Vector4 operator *(Vector4 a, float b) => new Vector4(a.x * b, a.y * b, a.z * b, a.w * b);

        public float this[int index]
        {
            get { return new[] { x, y, z, w }[index]; }
            set { this = new Vector4(index == 0 ? value : x, index == 1 ? value : y, index == 2 ? value : z, index == 3 ? value : w); }
        }
    }

    public static class Mathf
    {
        public static float HalfToFloat(ushort half)
        {
            int exponent = half >> 10 & 31, fraction = half & 1023;
            double size = exponent == 0 ? fraction * Math.Pow(2, -24) : (1024 + fraction) * Math.Pow(2, exponent - 25);
            return (float)(half >= 32768 ? -size : size);
        }
    }
}
