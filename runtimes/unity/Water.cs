using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Waterbake
{
    /// <summary>
    /// Baked water. Its height in the world is the water's level, and its waves move, turn and scale with it. Positions are the world's, in metres.
    /// Queries use the shader's clock and formula, and read nothing from the GPU.
    /// </summary>
    [ExecuteAlways]
    public sealed class Water : MonoBehaviour
    {
        const int MaxSplashes = 32;
        const float SplashSeconds = 4;
        // A coast's map holds no higher ground than this.
        const float Inland = 2.9f;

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

        // Each splash's x and z in this object's space, and its strength, with the time at which it started.
        readonly List<KeyValuePair<Vector3, double>> splashes = new List<KeyValuePair<Vector3, double>>();
        readonly Vector4[] rings = new Vector4[MaxSplashes], bands = new Vector4[16], states = new Vector4[16], constants = new Vector4[9];
        // The clock's reading, less Unity's while it plays.
        double clock;
        MaterialPropertyBlock block;
        Mesh mesh, quad;
        // The quad, its veil, and the surface's undercoat and veil.
        readonly Material[] passes = new Material[4];
        readonly Vector4[] things = new Vector4[4 * Submerged.MaxThings];
        int thingCount;
        Vector4 meshShape;
        // A pool's centre in the space of its waves, which it may share with others.
        Vector3 shift;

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

        internal bool IsOcean => size.x <= 0 || size.y <= 0 || (bake != null && bake.Waves.Coast != null);

        // Its rotation and scale, without any tilt.
        internal Matrix4x4 Axes => Matrix4x4.TRS(Vector3.zero, Quaternion.Euler(0, transform.eulerAngles.y, 0), transform.lossyScale);

        /// <summary>The world's y of the surface. On land, that of the nearest lake or river.</summary>
        public float HeightAt(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            return transform.position.y + transform.lossyScale.y * bake.Waves.HeightAt(at.x, at.z, Time, waveHeight);
        }

        /// <summary>The surface's unit normal.</summary>
        public Vector3 NormalAt(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            return Axes.inverse.transpose.MultiplyVector(bake.Waves.NormalAt(at.x, at.z, Time, waveHeight)).normalized;
        }

        /// <summary>The water's velocity at the surface, in metres a second.</summary>
        public Vector3 VelocityAt(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            return Axes.MultiplyVector(bake.Waves.VelocityAt(at.x, at.z, Time, waveHeight));
        }

        /// <summary>Whether a position is over this water, and not land or a rock, with no waves.</summary>
        public bool IsOverWater(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            Body body = bake.Waves.BodyAt(at.x, at.z);
            if (body == null && bake.Waves.Coast != null)
                return bake.Waves.Coast.BedAt(at.x, at.z).x > 0;
            return body != null ? body.ShoreAt(at.x, at.z) > 0 : IsOcean || (Mathf.Abs(at.x - shift.x) <= size.x / 2 && Mathf.Abs(at.z - shift.z) <= size.y / 2);
        }

        /// <summary>Metres to the shore of the nearest lake or river: negative on land and in rocks. It is infinite for an ocean or a pool.</summary>
        public float ShoreAt(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            Body body = bake.Waves.BodyAt(at.x, at.z);
            return body != null ? Mathf.Abs(transform.lossyScale.x) * body.ShoreAt(at.x, at.z) : float.PositiveInfinity;
        }

        /// <summary>Whether a point is in or above this water, and not under its depth. The margin lets it lie that many metres into a bank or a rock.</summary>
        public bool Contains(Vector3 point, float margin = 0)
        {
            Vector3 at = Local(point);
            Body body = bake.Waves.BodyAt(at.x, at.z);
            if (body == null && bake.Waves.Coast != null)
                return bake.Waves.Coast.BedAt(at.x, at.z).x > -Mathf.Min(waveHeight * bake.Waves.reach, Inland);
            float bottom = body != null ? body.LevelAt(at.x, at.z) - body.extent[2] : IsOcean ? float.NegativeInfinity : -depth;
            return at.y > bottom && (body != null ? ShoreAt(point.x, point.z) > -margin : IsOverWater(point.x, point.z));
        }

        /// <summary>Starts a ring of ripples, which changes the look and not the height. A strength of 1 suits a football.</summary>
        public void Splash(Vector3 position, float strength)
        {
            Vector3 at = Local(position);
            if (strength > 0)
                splashes.Add(new KeyValuePair<Vector3, double>(new Vector3(at.x, at.z, strength), Time));
            if (splashes.Count > MaxSplashes)
                splashes.RemoveAt(0);
        }

        Vector3 Origin => transform.position - Axes.MultiplyVector(shift);

        Vector3 Local(Vector3 point) => Axes.inverse.MultiplyVector(point - Origin);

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

        void OnDestroy()
        {
            DestroyImmediate(mesh);
            DestroyImmediate(quad);
            foreach (Material pass in passes)
                DestroyImmediate(pass);
        }

        // Outside play mode, Unity calls this after each change in the inspector.
        void LateUpdate()
        {
            if (bake == null)
                return;
            shift = Vector3.Scale(Axes.inverse.MultiplyVector(transform.position - Pools.Anchor(this).transform.position), new Vector3(1, 0, 1));
            var shape = new Vector4(size.x, size.y, bake.Waves.spacing, bake.Waves.cells);
            if (mesh == null || shape != meshShape)
            {
                DestroyImmediate(mesh);
                mesh = IsOcean ? Meshes.Rings(bake.Waves, Meshes.Horizon, bake.Waves.Coast != null) : Meshes.Bounded(size, shape.z, bake.Waves.reach);
                meshShape = shape;
            }
        }

        void Draw(ScriptableRenderContext context, Camera camera)
        {
            if (mesh == null || bake == null || material == null || camera.cameraType == CameraType.Preview)
                return;
            SceneTextures.Request(camera);
            block = block ?? new MaterialPropertyBlock();
            thingCount = Submerged.Fill(things, this, Origin, camera.transform.position);
            PreparePasses();
            SetUniforms(bake.Waves);
            foreach (Body body in bake.Waves.bodies)
            {
                for (int index = 0; index < body.uniforms.Length; index++)
                    constants[index / 4][index % 4] = body.uniforms[index];
                block.SetVectorArray("wb_body", constants);
                DrawSurface(body, body.Centre, new Vector3(body.extent[0], body.extent[1], body.extent[2]), body.shelter > 0, camera);
            }
            Coast coast = bake.Waves.Coast;
            if (coast != null)
            {
                for (int index = 0; index < coast.uniforms.Length; index++)
                    constants[index / 4][index % 4] = (float)coast.uniforms[index];
                block.SetVectorArray("wb_body", constants);
                DrawSurface(null, new Vector3(0, coast.level, 0), Vector3.zero, true, camera);
            }
            else if (bake.Waves.bodies.Length == 0)
                DrawSurface(null, shift, IsOcean ? Vector3.zero : new Vector3(size.x / 2, size.y / 2, depth), IsOcean, camera);
        }

        // The view from under water is the same material on a quad, which is drawn just before the surface.
        // Over transparent things the water is drawn twice: as an undercoat before them, and as a veil after them.
        void PreparePasses()
        {
            if (quad == null)
                quad = Meshes.Quad();
            int last = (int)RenderQueue.Transparent + 100;
            PreparePass(0, 1, material.renderQueue - 1);
            if (thingCount == 0)
                return;
            PreparePass(1, 3, last);
            PreparePass(2, 2, material.renderQueue + 1);
            PreparePass(3, 3, last);
        }

        void PreparePass(int index, int coat, int queue)
        {
            if (passes[index] == null)
                passes[index] = new Material(material) { hideFlags = HideFlags.HideAndDontSave };
            Material pass = passes[index];
            pass.shader = material.shader;
            pass.CopyPropertiesFromMaterial(material);
            pass.SetFloat("_ZWrite", 0);
            pass.SetFloat("_IsQuad", index < 2 ? 1 : 0);
            pass.SetFloat("_Coat", coat);
            pass.renderQueue = queue;
        }

        // Its level, and 1 if there is one. Lakes and rivers end where they lie in it.
        static Vector4 HighestOcean()
        {
            var highest = new Vector4(0, 0, 0, 0);
            foreach (Water other in All)
            {
                if (!other.IsOcean || other.bake == null || (other.bake.Waves.bodies.Length > 0 && other.bake.Waves.Coast == null))
                    continue;
                float level = other.transform.position.y + other.transform.lossyScale.y * (other.bake.Waves.Coast?.level ?? 0);
                if (highest.y == 0 || level > highest.x)
                    highest = new Vector4(level, 1, 0, 0);
            }
            return highest;
        }

        // `extent` is half of its width and length, and its depth.
        void DrawSurface(Body body, Vector3 centre, Vector3 extent, bool hasRings, Camera camera)
        {
            float spacing = hasRings ? bake.Waves.spacing : Mathf.Max(bake.Waves.spacing, 2 * Mathf.Max(extent.x, extent.y) / Meshes.MaxCells);
            bake.Bind(block, body);
            block.SetFloat("wb_level", centre.y);
            block.SetFloat("wb_depth", extent.z);
            block.SetVector("wb_bounds", new Vector4(centre.x, centre.z, extent.x, extent.y));
            block.SetVector("wb_grid", new Vector4(spacing, hasRings ? bake.Waves.cells : 0, 0, 0));
            // The shader places the vertices, so this matrix only culls them. Rings follow the camera.
            Vector3 middle = hasRings ? camera.transform.position : Origin + Axes.MultiplyVector(centre);
            Matrix4x4 matrix = Matrix4x4.Translate(middle) * Axes;
            Matrix4x4 atCamera = Matrix4x4.Translate(camera.transform.position);
            Mesh own = body == null ? mesh : bake.MeshOf(body);
            Graphics.DrawMesh(own, matrix, material, gameObject.layer, camera, 0, block, false, true);
            for (int pass = 0; pass < (thingCount > 0 ? passes.Length : 1); pass++)
                Graphics.DrawMesh(pass < 2 ? quad : own, pass < 2 ? atCamera : matrix, passes[pass], gameObject.layer, camera, 0, block, false, true);
        }

        void SetUniforms(Waves waves)
        {
            Vector3 origin = Origin, across = Axes.MultiplyVector(Vector3.right), along = Axes.MultiplyVector(Vector3.forward);
            int count = 0;
            foreach (KeyValuePair<Vector3, double> splash in splashes)
            {
                float age = (float)(Time - splash.Value);
                if (age >= 0 && age < SplashSeconds)
                    rings[count++] = new Vector4(splash.Key.x, splash.Key.y, age, splash.Key.z);
            }
            for (int index = 0; index < waves.bands.Length; index++)
                bands[index / 4][index % 4] = (float)waves.bands[index];
            for (int band = 0; band < waves.slopes.layers; band++)
                states[band] = waves.BandState(band, Time);
            block.SetFloat("wb_time", (float)(waves.period * StoredMap.Fract(Time / waves.period)));
            block.SetFloat("wb_wave_height", waveHeight);
            block.SetFloat("wb_reach", Mathf.Max(waveHeight * waves.reach, 0.001f));
            block.SetVector("wb_origin", new Vector4(origin.x, origin.y, origin.z, transform.lossyScale.y));
            block.SetVector("wb_axes", new Vector4(across.x, across.z, along.x, along.z));
            block.SetVector("wb_ocean", HighestOcean());
            block.SetVector("wb_scroll", new Vector4((float)waves.Scrolled(0, Time), (float)waves.Scrolled(1, Time), 0, 0));
            block.SetFloat("wb_splash_count", count);
            block.SetFloat("wb_thing_count", thingCount);
            block.SetVectorArray("wb_things", things);
            block.SetVectorArray("wb_splashes", rings);
            block.SetVectorArray("wb_bands", bands);
            block.SetVectorArray("wb_band_states", states);
        }
    }
}
