#ifdef WATER_SWELL_WAVES
// A coast's swell at one rest position, `scale` times as high. Its offset starts from the ocean's level.
wb_Swell WATER_COAST(WATER_MAPS, float2 position, float seconds, float scale) {
    float3 no_phases = float3(0.0, 0.0, 0.0);
    return wb_swell(WATER_BED(position), WATER_SWELL(position), WATER_SWELL2(position), WATER_SWELL_WAVES, no_phases, position, seconds, scale, 0.0);
}
#endif

// All of the surface at one rest position, for one node of a material graph. Lengths are metres, and y is up.
// `footprint` is the metres that a pixel covers there, or the mesh's spacing. `scale` multiplies the waves' height.
// `offset` moves the vertex, and `foam` is the foam's opacity. It is safe in any stage.
void WATER_SURFACE(WATER_MAPS, float2 position, float seconds, float footprint, float scale,
    out float3 offset, out float3 normal, out float roughness, out float foam) {
    float wind = scale;
#ifdef WATER_SWELL_WAVES
    // The node has one scale for all bands, so they die down together, as waves of 10 m do.
    wind *= wb_band_shelter(0.6, WATER_BED(position).y);
#endif
#ifdef WATER_WAVES
    wb_Waves waves = WATER_WAVES(position, seconds, footprint, wind);
    offset = wb_waves_displacement(waves, WATER_CHOPPINESS);
    normal = wb_waves_normal(waves, WATER_CHOPPINESS);
    float variance = waves.variance;
    float coverage = wb_waves_foam(waves, WATER_CHOPPINESS, WATER_FOAM_SETTINGS);
#else
    float4 gradients = float4(1.0, 0.0, 0.0, 1.0) * footprint / WATER_TILE.xyxy;
    offset = float3(0.0, 0.0, 0.0);
    normal = float3(0.0, 1.0, 0.0);
    float variance = 0.0;
    float coverage = 0.0;
#ifdef WATER_OFFSET
    offset = scale * WATER_OFFSET(position, seconds, gradients);
#endif
#ifdef WATER_NORMAL
    normal = normalize(WATER_NORMAL(position + offset.xz, seconds, gradients) * float3(scale, 1.0, scale));
    variance = scale * scale * WATER_VARIANCE(gradients);
#elif defined(WATER_OFFSET)
    float2 stride = float2(max(footprint, WATER_QUERY_TEXEL), 0.0);
    float2 rise = float2(WATER_OFFSET(position + stride, seconds, gradients).y, WATER_OFFSET(position + stride.yx, seconds, gradients).y);
    normal = normalize(float3(offset.y - scale * rise, stride.x).xzy);
#endif
#ifdef WATER_FOAM
    coverage = min(scale, 1.0) * WATER_FOAM(position + offset.xz, seconds, gradients);
#endif
#endif
#ifdef WATER_SWELL_WAVES
    float2 step_x = float2(WATER_STEP, 0.0);
    wb_Swell swell = WATER_COAST(WATER_ARGUMENTS, position, seconds, scale);
    float3 beside_x = WATER_COAST(WATER_ARGUMENTS, position + step_x, seconds, scale).offset;
    float2 slope = wb_swell_slope(swell.offset, beside_x, WATER_COAST(WATER_ARGUMENTS, position + step_x.yx, seconds, scale).offset, WATER_STEP);
    offset += swell.offset + float3(0.0, WATER_LEVEL, 0.0);
    normal = normalize(normal / normal.y - float3(slope.x, 0.0, slope.y));
    coverage = min(coverage + swell.foam, 1.0);
#endif
#ifdef WATER_LACE
    // The lace covers 3.5 m.
    float lace = WATER_LACE(position / 3.5, float4(1.0, 0.0, 0.0, 1.0) * footprint / 3.5);
    foam = wb_foam_lace(coverage, lace, smoothstep(0.035, 0.42, footprint));
#else
    foam = wb_foam_lace(coverage, 0.5, 1.0);
#endif
    roughness = lerp(wb_roughness(variance), 1.0, foam);
}
