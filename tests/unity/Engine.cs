// Declarations of the part of Unity that the components use, so that they compile here. None of it runs.

using System;
using System.Collections.Generic;

#pragma warning disable 67, 626, 649, 824
namespace UnityEngine
{
    public class Object
    {
        public HideFlags hideFlags;
        public static extern void DestroyImmediate(Object target);
        public static extern T[] FindObjectsByType<T>(FindObjectsSortMode sortMode);
    }

    public class Component : Object
    {
        public Transform transform;
        public GameObject gameObject;
        public extern T GetComponent<T>();
        public extern bool TryGetComponent<T>(out T component);
    }

    public class MonoBehaviour : Component { }
    public class ScriptableObject : Object { }
    public class GameObject : Object { public int layer; public extern GameObject(string name); public extern T AddComponent<T>(); }
    public class TextAsset : Object { public byte[] bytes; }
    public class Shader : Object { }
    public class Texture : Object { }
    public class RenderTexture : Texture { public extern RenderTexture(int width, int height, int depth); }
    public class Behaviour : Component { public bool enabled, isActiveAndEnabled; }
    public class Light : Behaviour { public LightType type; public Color color; public float range, intensity, spotAngle; }

    public class Camera : Behaviour
    {
        public static Camera main;
        public CameraType cameraType;
        public CameraClearFlags clearFlags;
        public Color backgroundColor;
        public RenderTexture targetTexture;
        public Matrix4x4 projectionMatrix;
        public bool orthographic, allowHDR;
        public float depth, farClipPlane;
        public int cullingMask;
        public extern Ray ViewportPointToRay(Vector3 point);
    }

    public class ParticleSystemRenderer : Renderer { }

    public class Renderer : Component
    {
        public Bounds bounds;
        public bool isVisible;
        public Material sharedMaterial;
    }

    public class Transform : Component
    {
        public Vector3 position, eulerAngles, lossyScale, forward;
        public Matrix4x4 worldToLocalMatrix;
        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
        public extern Vector3 TransformPoint(Vector3 point);
    }

    public class Material : Object
    {
        public int renderQueue;
        public Shader shader;
        public extern Material(Material source);
        public extern void CopyPropertiesFromMaterial(Material source);
        public extern void SetFloat(string name, float value);
    }

    public class Rigidbody : Component
    {
        public float mass;
        public Quaternion rotation;
        public extern Vector3 GetPointVelocity(Vector3 point);
        public extern void AddForceAtPosition(Vector3 force, Vector3 position);
    }

    public class Texture2D : Texture
    {
        public extern Texture2D(int width, int height, TextureFormat format, bool mipChain, bool linear);
        public extern void SetPixelData<T>(T[] data, int mipLevel, int sourceDataStartIndex = 0);
        public extern void Apply(bool updateMipmaps, bool makeNoLongerReadable);
    }

    public class Texture2DArray : Texture
    {
        public extern Texture2DArray(int width, int height, int depth, TextureFormat format, bool mipChain, bool linear);
        public extern void SetPixelData<T>(T[] data, int mipLevel, int element, int sourceDataStartIndex = 0);
        public extern void Apply(bool updateMipmaps, bool makeNoLongerReadable);
    }

    public class Mesh : Object
    {
        public Rendering.IndexFormat indexFormat;
        public Bounds bounds;
        public Vector3[] vertices;
        public int[] triangles;
        public extern void SetVertices(List<Vector3> vertices);
        public extern void SetTriangles(List<int> triangles, int submesh);
        public extern void RecalculateBounds();
    }

    public class MaterialPropertyBlock
    {
        public extern void SetFloat(string name, float value);
        public extern void SetVector(string name, Vector4 value);
        public extern void SetVectorArray(string name, Vector4[] values);
        public extern void SetTexture(string name, Texture value);
    }

    public struct Bounds { public Vector3 center, extents; public extern Bounds(Vector3 center, Vector3 size); public extern void Encapsulate(Vector3 point); }
    public struct Ray { public Vector3 direction; }
    public struct Color { public float r, g, b; public extern Color linear { get; } public static extern Color clear { get; } }

    public struct Matrix4x4
    {
        public extern Matrix4x4 inverse { get; }
        public extern Matrix4x4 transpose { get; }
        public static extern Matrix4x4 TRS(Vector3 position, Quaternion rotation, Vector3 scale);
        public static extern Matrix4x4 Frustum(float left, float right, float bottom, float top, float zNear, float zFar);
        public static extern Matrix4x4 Translate(Vector3 vector);
        public static extern Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b);
        public extern Vector3 MultiplyVector(Vector3 vector);
    }

    public struct Quaternion
    {
        public static extern Quaternion Euler(float x, float y, float z);
        public static extern Vector3 operator *(Quaternion rotation, Vector3 point);
    }

    public struct Vector2Int
    {
        public int x, y;
        public extern Vector2Int(int x, int y);
        public static extern Vector2Int Max(Vector2Int a, Vector2Int b);
    }

    public static class Graphics
    {
        public static extern void DrawMesh(Mesh mesh, Matrix4x4 matrix, Material material, int layer, Camera camera, int submeshIndex,
            MaterialPropertyBlock properties, bool castShadows, bool receiveShadows);
    }

    public static class JsonUtility { public static extern T FromJson<T>(string json); }
    public static class Debug { public static extern void LogWarning(object message, Object context); }
    public static class Physics { public static Vector3 gravity; }
    public static class Time { public static double timeAsDouble; public static float fixedDeltaTime, realtimeSinceStartup; }

    public enum FindObjectsSortMode { None }
    public enum LightType { Spot, Directional, Point }
    public enum CameraClearFlags { SolidColor }
    public enum HideFlags { HideAndDontSave }
    public enum CameraType { Game, SceneView, Preview }
    public enum TextureFormat { RHalf, RGHalf, RGBAHalf }

    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class ExecuteAlways : Attribute { }
    public sealed class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
    public sealed class MinAttribute : Attribute { public extern MinAttribute(float min); }
    public sealed class RangeAttribute : Attribute { public extern RangeAttribute(float min, float max); }
    public sealed class RequireComponent : Attribute { public extern RequireComponent(Type required); }
}

namespace UnityEngine.Rendering
{
    public enum RenderQueue { GeometryLast = 2500, Transparent = 3000 }
    public enum IndexFormat { UInt16, UInt32 }
    public struct ScriptableRenderContext { }
    public abstract class RenderPipelineAsset : ScriptableObject { }
    public static class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline; }
    public static class RenderPipelineManager { public static event Action<ScriptableRenderContext, Camera> beginCameraRendering; }
}
