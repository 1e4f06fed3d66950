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
        /// <summary>Round is the ellipse of a pool's size.</summary>
        public enum Shape { Rectangle, Round }

        // A coast's map holds no higher ground than this.
        const float Inland = 2.9f;

        /// <summary>All water that is enabled.</summary>
        public static readonly List<Water> All = new List<Water>();

        [Tooltip("Colour, clarity, foam and the toon look.")]
        public Material material;
        [Tooltip("The width and length of a pool or pond in metres. Zero is an ocean that reaches the horizon.")]
        public Vector2 size;
        [Tooltip("Round is the ellipse of that size.")]
        public Shape shape;
        [Tooltip("The corners of a pool of any other shape, as x and z. They set its size.")]
        public Vector2[] outline = { };
        [Tooltip("Or a readable mesh, whose triangles that face up give that shape.")]
        public Mesh mesh;
        [Tooltip("Whether a pool shows from its sides too, as a tank does.")]
        public bool walls;
        [Tooltip("Metres that a pool or pond reaches down."), Min(0.1f)]
        public float depth = 5;
        [Tooltip("Scales the waves, from calm to rough."), Range(0, 2)]
        public float waveHeight = 1;
        [Tooltip("From 0 to 1. It rings and dulls the surface."), Range(0, 1)]
        public float rain;
        [Tooltip("Draws the scene a second time, so that calm water reflects what is off the main camera's screen too.")]
        public bool mirror;
        [Tooltip("Written by each bake.")]
        public Bake bake;
        [Tooltip("Whether the clock advances by itself."), SerializeField]
        bool playing = true;
        [Tooltip("Metres a second, up to 33. Endless water follows it. Under 0 is its bake's own."), SerializeField]
        float windSpeed = -1;

        readonly Wakes wakes = new Wakes();
        readonly Mirror mirrored = new Mirror();
        readonly Vector4[] bands = new Vector4[19], states = new Vector4[19], constants = new Vector4[9];
        readonly Vector4[] wakeRows = new Vector4[2 * Wakes.MaxDrawn], dryRows = new Vector4[256], outlineRows = new Vector4[128], lampRows = new Vector4[12];
        // A pool's outline, unless it is a plain rectangle.
        Vector4[] edges = { };
        int outlineCount;
        // The clock's reading, less Unity's while it plays.
        double clock;
        MaterialPropertyBlock block;
        Mesh surface, quad, spray;
        // The quad, its veil, and the surface's undercoat and veil.
        readonly Material[] passes = new Material[4];
        readonly Vector4[] things = new Vector4[4 * Submerged.MaxThings];
        int thingCount;
        // A hash of all that the surface was made for.
        int madeFor;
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

        /// <summary>Metres a second, up to 33. Endless water follows it, and starts with its bake's own.</summary>
        public float WindSpeed
        {
            get { return windSpeed >= 0 || bake == null ? windSpeed : bake.Waves.windSpeed; }
            set { windSpeed = value; }
        }

        // Its waves, which other objects may share, in its own wind.
        Waves Blown
        {
            get
            {
                bake.Waves.Wind = WindSpeed;
                return bake.Waves;
            }
        }

        internal bool IsOcean => size.x <= 0 || size.y <= 0 || (bake != null && bake.Waves.Coast != null);

        // Its rotation and scale, without any tilt.
        internal Matrix4x4 Axes => Matrix4x4.TRS(Vector3.zero, Quaternion.Euler(0, transform.eulerAngles.y, 0), transform.lossyScale);

        /// <summary>
        /// The world's y of the surface. On land, that of the nearest lake or river.
        /// Give the middle of a hull, to leave out the waves that its own wake is making.
        /// </summary>
        public float HeightAt(float x, float z, Vector3? hull = null) => HeightOfWaves(x, z) + HeightOfWakes(x, z, 0, hull);

        /// <summary>The surface's unit normal.</summary>
        public Vector3 NormalAt(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z)), normal = Axes.inverse.transpose.MultiplyVector(Blown.NormalAt(at.x, at.z, Time, waveHeight));
            float east = HeightOfWakes(x + 0.005, z, 0, null) - HeightOfWakes(x - 0.005, z, 0, null);
            float south = HeightOfWakes(x, z + 0.005, 0, null) - HeightOfWakes(x, z - 0.005, 0, null);
            return (normal - 100 * normal.y * new Vector3(east, 0, south)).normalized;
        }

        /// <summary>The water's velocity at the surface, in metres a second. Wakes add only to its y.</summary>
        public Vector3 VelocityAt(float x, float z, Vector3? hull = null)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            return Axes.MultiplyVector(Blown.VelocityAt(at.x, at.z, Time, waveHeight)) + 50 * (HeightOfWakes(x, z, 0.01, hull) - HeightOfWakes(x, z, -0.01, hull)) * Vector3.up;
        }

        /// <summary>Whether a position is over this water, and not land or a rock, with no waves.</summary>
        public bool IsOverWater(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            Body body = bake.Waves.BodyAt(at.x, at.z);
            if (body == null && bake.Waves.Coast != null)
                return bake.Waves.Coast.BedAt(at.x, at.z).x > 0;
            if (edges.Length > 0)
                return Outline.Contains(edges, at.x - shift.x, at.z - shift.z);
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
                return bake.Waves.Coast.BedAt(at.x, at.z).x > -Mathf.Min(waveHeight * Blown.Reach, Inland);
            float bottom = body != null ? body.LevelAt(at.x, at.z) - body.extent[2] : IsOcean ? float.NegativeInfinity : -depth;
            return at.y > bottom && (body != null ? ShoreAt(point.x, point.z) > -margin : IsOverWater(point.x, point.z));
        }

        /// <summary>Starts a ring of ripples and a crown of spray. A strength of 1 suits a football.</summary>
        public void Splash(Vector3 position, float strength)
        {
            if (strength > 0)
                wakes.Splash(new Vector3(position.x, HeightOfWaves(position.x, position.z), position.z) - Origin, Time, strength);
        }

        // Whether a point is within this many metres of the water.
        internal bool IsNear(Vector3 point, float metres)
        {
            Vector3 at = Local(point) - shift;
            bool isBeside = IsOcean || Mathf.Max(Mathf.Abs(at.x) - size.x / 2, Mathf.Abs(at.z) - size.y / 2) < metres;
            return isBeside && Mathf.Max(point.y - LevelAt(point), -ShoreAt(point.x, point.z)) < metres;
        }

        float HeightOfWaves(float x, float z)
        {
            Vector3 at = Local(new Vector3(x, 0, z));
            return transform.position.y + transform.lossyScale.y * Blown.HeightAt(at.x, at.z, Time, waveHeight);
        }

        float HeightOfWakes(double x, double z, double later, Vector3? hull)
        {
            Vector3 origin = Origin;
            return wakes.HeightAt(x - origin.x, z - origin.z, Time + later, hull - origin);
        }

        // The world's y of the water at rest.
        float LevelAt(Vector3 point)
        {
            Vector3 at = Local(point);
            return transform.position.y + transform.lossyScale.y * (bake.Waves.BodyAt(at.x, at.z)?.LevelAt(at.x, at.z) ?? bake.Waves.Coast?.level ?? 0);
        }

        // A river's flow at an offset from this object.
        Vector3 CurrentAt(Vector3 offset)
        {
            Vector3 at = Axes.inverse.MultiplyVector(offset);
            return Axes.MultiplyVector(bake.Waves.CurrentAt(at.x, at.z));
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
            mirrored.Follow(null, 0, Origin);
            RenderPipelineManager.beginCameraRendering -= Draw;
        }

        void OnDestroy()
        {
            mirrored.Dispose();
            DestroyImmediate(surface);
            DestroyImmediate(spray);
            DestroyImmediate(quad);
            foreach (Material pass in passes)
                DestroyImmediate(pass);
        }

        void FixedUpdate()
        {
            if (bake == null)
                return;
            foreach (Wake wake in Wake.All)
            {
                Vector3 at = wake.transform.position;
                if (Contains(at) && Mathf.Abs(at.y - HeightOfWaves(at.x, at.z)) < wake.size.y)
                    wakes.Add(wake, at - Origin, wake.size, Time);
            }
            wakes.Follow(Time, CurrentAt);
        }

        // Outside play mode, Unity calls this after each change in the inspector.
        void LateUpdate()
        {
            if (bake == null)
                return;
            shift = Vector3.Scale(Axes.inverse.MultiplyVector(transform.position - Pools.Anchor(this).transform.position), new Vector3(1, 0, 1));
            if (surface == null || madeFor != ShapeHash())
                Reshape();
            Camera viewer = mirror ? Camera.main : null;
            mirrored.Follow(viewer, viewer != null ? LevelAt(viewer.transform.position) : 0, Origin);
        }

        int ShapeHash()
        {
            int hash = (size, shape, walls, mesh, bake.Waves).GetHashCode();
            foreach (Vector2 corner in outline)
                hash = 31 * hash + corner.GetHashCode();
            return hash;
        }

        void Reshape()
        {
            Waves waves = bake.Waves;
            edges = new Vector4[0];
            if (waves.bodies.Length + waves.coasts.Length == 0 && (mesh != null || outline.Length > 2))
            {
                edges = mesh != null ? Outline.Of(mesh.vertices, mesh.triangles) : Outline.Of(outline);
                if (edges.Length > 0)
                    size = Outline.SizeOf(edges);
                else
                    Debug.LogWarning("The water's mesh has no triangle that faces up. Make it readable, and turn it over or lay it flat.", this);
            }
            else if (waves.bodies.Length == 0 && !IsOcean && (walls || shape == Shape.Round))
                edges = Outline.Of(size, shape == Shape.Round);
            outlineCount = Outline.Fill(outlineRows, edges);
            DestroyImmediate(surface);
            surface = IsOcean ? Meshes.Rings(waves, Meshes.Horizon) : edges.Length > 0 ? Meshes.Cut(edges, waves.spacing, walls) : Meshes.Bounded(size, waves.spacing, waves.reach);
            madeFor = ShapeHash();
        }

        void Draw(ScriptableRenderContext context, Camera camera)
        {
            if (surface == null || bake == null || material == null || camera == mirrored.Camera || camera.cameraType == CameraType.Preview)
                return;
            SceneTextures.Request(camera);
            block = block ?? new MaterialPropertyBlock();
            thingCount = Submerged.Fill(things, this, Origin, camera.transform.position);
            PreparePasses();
            SetUniforms(Blown);
            SetLists(camera.transform.position);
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
            bool isBlowing = IsOcean && bake.Waves.bodies.Length == 0 && (Blown.Weather(3) != 0 || Blown.Weather(4) != 0);
            if (coast == null && !isBlowing && !wakes.HasSplashes)
                return;
            // It takes the uniforms of the last surface, which is the ocean if there is one.
            spray = spray != null ? spray : Meshes.Spray();
            Graphics.DrawMesh(spray, Matrix4x4.Translate(camera.transform.position), material, gameObject.layer, camera, 0, block, false, true);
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
            Mesh own = body == null ? surface : bake.MeshOf(body);
            Graphics.DrawMesh(own, matrix, material, gameObject.layer, camera, 0, block, false, true);
            for (int pass = 0; pass < (thingCount > 0 ? passes.Length : 1); pass++)
                Graphics.DrawMesh(pass < 2 ? quad : own, pass < 2 ? atCamera : matrix, passes[pass], gameObject.layer, camera, 0, block, false, true);
        }

        void SetLists(Vector3 eye)
        {
            Vector3 origin = Origin;
            block.SetFloat("wb_wake_rows", wakes.Fill(wakeRows, Time, eye - origin));
            block.SetFloat("wb_dry_rows", DryVolume.Fill(dryRows, origin, eye));
            block.SetFloat("wb_lamp_rows", Lamps.Fill(lampRows, this, origin, eye));
            block.SetFloat("wb_outline_rows", outlineCount);
            block.SetFloat("wb_walls", walls && outlineCount > 0 ? 1 : 0);
            block.SetVectorArray("wb_wakes", wakeRows);
            block.SetVectorArray("wb_dry", dryRows);
            block.SetVectorArray("wb_lamps", lampRows);
            block.SetVectorArray("wb_outline", outlineRows);
            block.SetVectorArray("wb_mirror_view", mirrored.View);
            if (mirrored.Camera != null)
                block.SetTexture("wb_mirror_map", mirrored.Camera.targetTexture);
        }

        void SetUniforms(Waves waves)
        {
            Vector3 origin = Origin, across = Axes.MultiplyVector(Vector3.right), along = Axes.MultiplyVector(Vector3.forward);
            for (int index = 0; index < waves.bands.Length; index++)
                bands[index / 4][index % 4] = (float)waves.bands[index];
            for (int band = 0; band < waves.bands.Length / 4; band++)
                states[band] = waves.BandState(band, Time);
            block.SetFloat("wb_time", (float)(waves.period * StoredMap.Fract(Time / waves.period)));
            block.SetFloat("wb_wave_height", waveHeight);
            block.SetFloat("wb_reach", Mathf.Max(waveHeight * waves.Reach, 0.001f));
            block.SetVector("wb_origin", new Vector4(origin.x, origin.y, origin.z, transform.lossyScale.y));
            block.SetVector("wb_axes", new Vector4(across.x, across.z, along.x, along.z));
            block.SetVector("wb_ocean", HighestOcean());
            block.SetVector("wb_scroll", new Vector4((float)waves.Scrolled(0, Time), (float)waves.Scrolled(1, Time), 0, 0));
            block.SetVector("wb_wind", new Vector4(waves.Weather(0), waves.Weather(1), waves.Weather(2), 0));
            block.SetVector("wb_spindrift", new Vector4(waves.Weather(3), waves.Weather(4), 0, 0));
            block.SetVector("wb_rain", new Vector4(Mathf.Clamp(rain, 0, 1), (float)(600 * StoredMap.Fract(Time / 600)), 0, 0));
            block.SetFloat("wb_thing_count", thingCount);
            block.SetVectorArray("wb_things", things);
            block.SetVectorArray("wb_bands", bands);
            block.SetVectorArray("wb_band_states", states);
        }
    }
}
