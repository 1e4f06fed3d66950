// Foam. Cover is the share of the surface that it hides, from 0 to 1.

// The opacity of foam that wears into lace as its cover falls. `lace` runs from 0 in a hole to 1 on a strand.
fn wb_foam_lace(cover: f32, lace: f32) -> f32 {
    return smoothstep(0.0, 0.6, 1.35 * sqrt(cover) + lace - 1.25) * smoothstep(0.0, 0.12, cover);
}

// The cover of waves that roll towards a shore. `offshore` is 0 at the shore and 1 where they rise.
// The pattern repeats when `phase` grows by 1.
fn wb_shore_waves(offshore: f32, phase: f32) -> f32 {
    let behind_crest = fract(2.0 * (offshore + phase));
    return smoothstep(0.0, 0.06, behind_crest) * exp(-3.5 * behind_crest) * (1.0 - smoothstep(0.45, 1.0, offshore));
}
