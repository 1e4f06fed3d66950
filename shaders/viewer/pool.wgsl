
// Colours here are as on screen, not linear: this is how a sprite game mixes them. Lengths are canvas pixels.

struct Uniforms {
    normals: array<Placement, 2>,
    caustics: Placement,
    color: vec3f, refraction: f32,
    corner: vec2f, canvas: vec2f,
    zoom: f32, width: f32, depth: f32,
}

@group(0) @binding(18) var normal_map: texture_2d_array<f32>;
@group(0) @binding(19) var caustics: texture_2d_array<f32>;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) water_level: f32,
    @location(2) normal: vec3f,
    @location(3) glow: f32,
    @location(4) color: vec4f,
}

struct VertexOutput {
    @builtin(position) pixel: vec4f,
    @location(0) color: vec4f,
    @location(1) tilt: vec2f,
    @location(2) shadowed: f32,
    // Pixels from the back wall.
    @location(3) inward: f32,
}

@vertex
fn place(vertex: Vertex) -> VertexOutput {
    let clip: vec2f = (vertex.position.xy + uniforms.corner) / uniforms.canvas * 2.0 - 1.0;
    return VertexOutput(vec4f(clip.x, -clip.y, 0.0, 1.0), vertex.color, vertex.normal.xy, vertex.glow, vertex.position.z);
}

// The caustics' bright lines, from 0 to 1.
fn lines(place: vec2f) -> f32 {
    return uniforms.caustics.weight * smoothstep(0.8, 3.2, sample_filtered(caustics, uniforms.caustics, footprint_of(place)).g);
}

@fragment
fn sprite(in: VertexOutput) -> @location(0) vec4f {
    // The surface's pattern, fallen to the floor as a shadow.
    let shadow: f32 = in.shadowed * lines(in.pixel.xy - uniforms.corner - vec2f(0.3, 1.0) * uniforms.depth);
    return vec4f(in.color.rgb * (1.0 - min(shadow, 2.0) * vec3f(0.3, 0.22, 0.14)), min(in.color.a, 1.0));
}

@fragment
fn slice(in: VertexOutput) -> @location(0) vec4f {
    let place: vec2f = in.pixel.xy - uniforms.corner;
    let at: Footprint = footprint_of(place);
    let normal: vec3f = normalize(sample_filtered(normal_map, uniforms.normals[0], at).xyz + sample_filtered(normal_map, uniforms.normals[1], at).xyz);
    let bend: vec2f = clamp(5.0 * normal.xy + 4.0 * in.tilt, vec2f(-1.0), vec2f(1.0)) * uniforms.refraction;
    // Never upwards: what lies there is above the water, or has been tinted by the slices behind.
    let source: vec2f = vec2f(clamp(place.x + bend.x, 0.5, uniforms.width - 0.5), place.y + 0.4 * (bend.y + uniforms.refraction));
    let below: vec3f = textureLoad(backdrop, vec2i(min(source + uniforms.corner, uniforms.canvas - 1.0)), 0).rgb;

    let fog_color: f32 = min(0.1 + 0.012 * uniforms.depth, 0.6);
    var color: vec3f = mix(below * mix(vec3f(1.0), uniforms.color, 0.62), uniforms.color, fog_color) * in.color.rgb;
    color = mix(color, vec3f(0.93, 1.0, 1.0), min(0.62 * lines(place + 10.0 * in.tilt), 1.0));
    color = mix(color, vec3f(1.0), 0.6 * f32(in.inward < 1.0));
    return vec4f(select(color, 0.5 + 0.5 * normal, view.show == SHOW_NORMALS), 1.0);
}

@fragment
fn present(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let color: vec3f = textureLoad(picture, vec2i(min(pixel.xy / uniforms.zoom, uniforms.canvas - 1.0)), 0).rgb;
    return vec4f(select(color, vec3f(0.0), view.show == SHOW_MASK), 1.0);
}
