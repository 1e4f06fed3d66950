import package::water::pool_water::water_pool_height;

@group(3) @binding(0) var heights: texture_2d_array<f32>;
@group(3) @binding(1) var heights_sampler: sampler;

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(vec3f(0.5 + 25.0 * water_pool_height(heights, heights_sampler, pixel.xy / 100.0, 0.3)), 1.0);
}
