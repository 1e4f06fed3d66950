// Foam. Coverage is the share of the surface that it hides, from 0 to 1.
#ifndef WB_FOAM
#define WB_FOAM

// The opacity of foam, from its coverage and a sample of the lace map. Its edges are a thin, translucent film.
// `blur` runs from 0 to 1 as the lace shrinks into a pixel, where only the mean opacity is left.
float wb_foam_lace(float coverage, float lace, float blur) {
    float excess = lace - (1.0 - coverage);
    float sharp = 0.4 * smoothstep(-0.06, 0.1, excess) + 0.6 * smoothstep(0.05, 0.6, excess);
    return mix(sharp * smoothstep(0.0, 0.12, coverage), coverage * (0.45 + 0.3 * coverage), blur);
}

// The coverage of waves that roll towards a shore. `offshore` is 0 at the shore and 1 where they rise.
// The pattern repeats when `phase` grows by 1.
float wb_shore_waves(float offshore, float phase) {
    float behind_crest = fract(2.0 * (offshore + phase));
    return smoothstep(0.0, 0.06, behind_crest) * exp(-3.5 * behind_crest) * (1.0 - smoothstep(0.45, 1.0, offshore));
}
#endif
