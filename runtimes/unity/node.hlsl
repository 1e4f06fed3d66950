#ifdef UNITY_TEXTURE_INCLUDED
// The same for Shader Graph's Custom Function node. `Position` is the world position before any offset.
// `Spacing` is the metres between the mesh's vertices, or 0 in the fragment stage.
void WATER_NODE(WATER_GRAPH_MAPS, float3 Position, float Seconds, float Spacing, float Scale,
    out float3 Offset, out float3 Normal, out float Roughness, out float Foam) {
    float footprint = Spacing;
#ifdef SHADER_STAGE_FRAGMENT
    footprint = max(Spacing, wb_footprint(ddx(Position.xz), ddy(Position.xz)));
#endif
    WATER_SURFACE(WATER_GRAPH_ARGUMENTS, Position.xz, Seconds, footprint, Scale, Offset, Normal, Roughness, Foam);
}
#endif
