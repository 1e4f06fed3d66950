using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Waterbake
{
    /// <summary>
    /// Baked water. Its height in the world is the water's level. Positions are the world's, in metres.
    /// Queries use the shader's clock and formula, and read nothing from the GPU.
    /// </summary>
    [ExecuteAlways]
    public sealed class Water : MonoBehaviour
    {
        const int MaxSplashes = 32;
        const float SplashSeconds = 4;

        /// <summary>All water that is enabled.</summary>
        public static readonly List<Water> All = new List<Water>();

        [Tooltip("Colour, clarity, foam and the toon look.")]
        public Material material;
        [Tooltip("The width and length of a pool or pond in metres. Zero is an ocean that reaches the horizon.")]
        public Vector2 size;
        [Tooltip("Metres that a pool or pond reaches down."), Min(0.1f)]
        public float depth = 5;
        [Tooltip("Scales the waves, from calm to rough."), Range(0, 2)]
        public float waveHeight = 1;
        [Tooltip("Written by each bake.")]
        public Bake bake;
        [Tooltip("Whether the clock advances by itself."), SerializeField]
        bool playing = true;

        // Each splash's x and z, and its strength, with the time at which it started.
        readonly List<KeyValuePair<Vector3, double>> splashes = new List<KeyValuePair<Vector3, double>>();
        readonly Vector4[] rings = new Vector4[MaxSplashes], bands = new Vector4[16], states = new Vector4[16];
        // The clock's reading, less Unity's while it plays.
        double clock;
        MaterialPropertyBlock block;
        Mesh mesh;
        Vector3 meshShape;

        /// <summary>The water's clock in seconds. In FixedUpdate it is the time of the physics step.</summary>
        public double Time
        {
            get { return clock + (playing ? UnityEngine.Time.timeAsDouble : 0); }
            set { clock += value - Time; }
        }

        /// <summary>Whether the clock advances by itself.</summary>
        public bool Playing
        {
            get { return playing; }
            set
            {
                double now = Time;
                playing = value;
                Time = now;
            }
        }

        bool IsOcean => size.x <= 0 || size.y <= 0;

        // Water is level and has its true size, however the object is tilted or scaled.
        Quaternion Heading => Quaternion.Euler(0, transform.eulerAngles.y, 0);

        /// <summary>The world's y of the surface. On land, that of the nearest lake or river.</summary>
        public float HeightAt(float x, float z) =>
            transform.position.y + (BodyAt(x, z, out Vector3 at)?.LevelAt(at.x, at.z) ?? bake.Waves.HeightAt(x, z, Time, waveHeight));

        /// <summary>The surface's unit normal.</summary>
        public Vector3 NormalAt(float x, float z) =>
            BodyAt(x, z, out Vector3 at) is Body body ? Heading * body.NormalAt(at.x, at.z) : bake.Waves.NormalAt(x, z, Time, waveHeight);

        /// <summary>The water's velocity at the surface, in metres a second.</summary>
        public Vector3 VelocityAt(float x, float z) =>
            BodyAt(x, z, out Vector3 at) is Body body ? Heading * body.VelocityAt(at.x, at.z) : bake.Waves.VelocityAt(x, z, Time, waveHeight);

        /// <summary>Whether a position is over this water, and not land or a rock. An ocean is everywhere.</summary>
        public bool IsOverWater(float x, float z) =>
            BodyAt(x, z, out Vector3 at) is Body body ? body.ShoreAt(at.x, at.z) > 0 : IsOcean || (Mathf.Abs(at.x) <= size.x / 2 && Mathf.Abs(at.z) <= size.y / 2);

        /// <summary>Whether a point is in or above this water, and not under its depth.</summary>
        public bool Contains(Vector3 point)
        {
            Body body = BodyAt(point.x, point.z, out Vector3 at);
            float bottom = body != null ? body.LevelAt(at.x, at.z) - body.extent[2] : IsOcean ? float.NegativeInfinity : -depth;
            return point.y - transform.position.y > bottom && IsOverWater(point.x, point.z);
        }

        /// <summary>Starts a ring of ripples, which changes the look and not the height. A strength of 1 suits a football.</summary>
        public void Splash(Vector3 position, float strength)
        {
            if (strength > 0)
                splashes.Add(new KeyValuePair<Vector3, double>(new Vector3(position.x, position.z, strength), Time));
            if (splashes.Count > MaxSplashes)
                splashes.RemoveAt(0);
        }

        Body BodyAt(float x, float z, out Vector3 local)
        {
            local = Quaternion.Inverse(Heading) * (new Vector3(x, 0, z) - transform.position);
            return Body.At(bake.Waves.bodies, local.x, local.z);
        }

        void OnEnable()
        {
            All.Add(this);
            if (!SceneTextures.IsPipelineSupported)
                Debug.LogWarning("Baked water is drawn only by the Universal Render Pipeline. Install its package, and choose it in the Graphics settings.", this);
            RenderPipelineManager.beginCameraRendering += Draw;
        }

        void OnDisable()
        {
            All.Remove(this);
            RenderPipelineManager.beginCameraRendering -= Draw;
        }

        void OnDestroy() => DestroyImmediate(mesh);

        // Outside play mode, Unity calls this after each change in the inspector.
        void LateUpdate()
        {
            if (bake == null)
                return;
            var shape = new Vector3(size.x, size.y, bake.Waves.spacing);
            if (mesh == null || shape != meshShape)
            {
                DestroyImmediate(mesh);
                mesh = IsOcean ? Meshes.Ocean(shape.z) : Meshes.Bounded(size, shape.z, bake.Waves.reach);
                meshShape = shape;
            }
        }

        void Draw(ScriptableRenderContext context, Camera camera)
        {
            if (mesh == null || bake == null || material == null || camera.cameraType == CameraType.Preview)
                return;
            SceneTextures.Request(camera);
            block = block ?? new MaterialPropertyBlock();
            bake.Bind(block);
            SetUniforms(bake.Waves);
            foreach (Body body in bake.Waves.bodies)
                DrawAt(transform.position + Heading * new Vector3(body.centre[0], body.centre[1], body.centre[2]), bake.Bind(block, body), camera);
            if (bake.Waves.bodies.Length == 0)
                DrawAt(IsOcean ? new Vector3(camera.transform.position.x, transform.position.y, camera.transform.position.z) : transform.position, mesh, camera);
        }

        void DrawAt(Vector3 centre, Mesh surface, Camera camera)
        {
            Vector3 axis = Heading * Vector3.right;
            block.SetFloat("wb_level", centre.y);
            block.SetVector("wb_placement", new Vector4(centre.x, centre.z, axis.x, axis.z));
            Graphics.DrawMesh(surface, Matrix4x4.TRS(centre, Heading, Vector3.one), material, gameObject.layer, camera, 0, block, false, true);
        }

        void SetUniforms(Waves waves)
        {
            Vector3 scroll = waves.Scrolled(Time);
            Vector2 extent = IsOcean ? Vector2.zero : size / 2;
            int count = 0;
            foreach (KeyValuePair<Vector3, double> splash in splashes)
            {
                float age = (float)(Time - splash.Value);
                if (age >= 0 && age < SplashSeconds)
                    rings[count++] = new Vector4(splash.Key.x, splash.Key.y, age, splash.Key.z);
            }
            for (int band = 0; band < waves.BandCount; band++)
            {
                bands[band] = new Vector4(waves.bands[4 * band], waves.bands[4 * band + 1], waves.bands[4 * band + 2], waves.bands[4 * band + 3]);
                states[band] = waves.BandState(band, Time);
            }
            block.SetFloat("wb_time", (float)(waves.period * Waves.Fract(Time / waves.period)));
            block.SetFloat("wb_wave_height", waveHeight);
            block.SetFloat("wb_reach", Mathf.Max(waveHeight * waves.reach, 0.001f));
            block.SetVector("wb_extent", new Vector4(extent.x, extent.y, depth, 0));
            block.SetVector("wb_grid", new Vector4(Mathf.Max(waves.spacing, 2 * Mathf.Max(extent.x, extent.y) / Meshes.MaxCells), Meshes.HalfSide, 0, 0));
            block.SetVector("wb_scroll", new Vector4(scroll.x, scroll.z, 0, 0));
            block.SetFloat("wb_splash_count", count);
            block.SetVectorArray("wb_splashes", rings);
            block.SetVectorArray("wb_bands", bands);
            block.SetVectorArray("wb_band_states", states);
        }
    }
}
