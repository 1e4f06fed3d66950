// Foam. Cover is the share of the surface that it hides, from 0 to 1.
#ifndef WB_FOAM
#define WB_FOAM

// The opacity of foam that wears into lace as its cover falls. `lace` runs from 0 in a hole to 1 on a strand.
float wb_foam_lace(float cover, float lace) {
    return smoothstep(0.0, 0.6, 1.35 * sqrt(cover) + lace - 1.25) * smoothstep(0.0, 0.12, cover);
}

// The cover of waves that roll towards a shore. `offshore` is 0 at the shore and 1 where they rise.
// The pattern repeats when `phase` grows by 1.
float wb_shore_waves(float offshore, float phase) {
    float behind_crest = fract(2.0 * (offshore + phase));
    return smoothstep(0.0, 0.06, behind_crest) * exp(-3.5 * behind_crest) * (1.0 - smoothstep(0.45, 1.0, offshore));
}
#endif
