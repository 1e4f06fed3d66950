// Declarations of the part of URP that the components use. URP 17 added the render graph.

using System;

#pragma warning disable 626, 649
#if WATERBAKE_URP_17
namespace UnityEngine.Rendering { public class ContextContainer { } }
namespace UnityEngine.Rendering.RenderGraphModule { public class RenderGraph { } }
#endif

namespace UnityEngine.Rendering.Universal
{
    public enum RenderPassEvent { BeforeRenderingTransparents }
    [Flags] public enum ScriptableRenderPassInput { Depth = 1, Color = 4 }
    public struct RenderingData { }
    public class UniversalRenderPipelineAsset : RenderPipelineAsset { public ScriptableRenderer scriptableRenderer; }
    public class UniversalAdditionalCameraData : MonoBehaviour { public ScriptableRenderer scriptableRenderer; }
    public abstract class ScriptableRenderer { public extern void EnqueuePass(ScriptableRenderPass pass); }

    public abstract class ScriptableRenderPass
    {
        public RenderPassEvent renderPassEvent;
        public extern void ConfigureInput(ScriptableRenderPassInput input);
#if WATERBAKE_URP_17
        public virtual void RecordRenderGraph(RenderGraphModule.RenderGraph graph, ContextContainer frame) { }
#else
        public abstract void Execute(ScriptableRenderContext context, ref RenderingData data);
#endif
    }
}
