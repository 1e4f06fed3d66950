using UnityEngine;
#if WATERBAKE_URP
using UnityEngine.Rendering;
using UnityEngine.Rendering.Universal;
#endif
#if WATERBAKE_URP_17
using UnityEngine.Rendering.RenderGraphModule;
#endif

namespace Waterbake
{
    /// <summary>Asks the pipeline for the depth and the colour of what lies behind the water.</summary>
    static class SceneTextures
    {
#if WATERBAKE_URP
        // It draws nothing. A renderer copies the depth after transparent things, unless a pass needs it sooner.
        sealed class Pass : ScriptableRenderPass
        {
            public Pass()
            {
                renderPassEvent = RenderPassEvent.BeforeRenderingTransparents;
                ConfigureInput(ScriptableRenderPassInput.Depth | ScriptableRenderPassInput.Color);
            }

#if WATERBAKE_URP_17
            public override void RecordRenderGraph(RenderGraph graph, ContextContainer frame) { }
#else
            public override void Execute(ScriptableRenderContext context, ref RenderingData data) { }
#endif
        }

        static readonly Pass pass = new Pass();

        public static bool IsPipelineSupported => GraphicsSettings.currentRenderPipeline is UniversalRenderPipelineAsset;

        /// <summary>Call it before the camera is drawn.</summary>
        public static void Request(Camera camera)
        {
            var pipeline = GraphicsSettings.currentRenderPipeline as UniversalRenderPipelineAsset;
            if (pipeline == null)
                return;
            bool hasOwn = camera.TryGetComponent(out UniversalAdditionalCameraData data) && camera.cameraType == CameraType.Game;
            (hasOwn ? data.scriptableRenderer : pipeline.scriptableRenderer).EnqueuePass(pass);
        }
#else
        public static bool IsPipelineSupported => false;

        public static void Request(Camera camera) { }
#endif
    }
}
