//! The part of `NAME_water.EXT` that plays endless water: its constants, and one-line functions that join them to the core.

use super::language::Type;
use super::language::Type::{Floats, Int, Struct};
use super::shader::Shader;
use crate::material::BandConstants;
use crate::material::waves::{INVERSE_STEPS, VELOCITY_STEP};

const WAVES: Type = Struct("wb_Waves");
const POSITION: (&str, Type) = ("position", Floats(2));
const SECONDS: (&str, Type) = ("seconds", Floats(1));
const FOOTPRINT: (&str, Type) = ("footprint", Floats(1));
const SCALE: (&str, Type) = ("scale", Floats(1));
const TIME: (&str, Type) = ("time", Floats(2));

/// `None` for a flipbook.
pub fn source(shader: &Shader) -> Option<String> {
    let (language, prefix, manifest) = (shader.rules.language, &shader.band_prefix(), shader.export.manifest);
    let (heights, slopes, constants) =
        (shader.texture("band_height")?, shader.texture("band_slope")?, BandConstants::of(manifest));
    let maps = format!("{}, {}", language.texture_arguments("heights"), language.texture_arguments("slopes"));
    let function = |about: &str, name: &str, parameters: &[(&str, Type)], result: Type, expression: &str| {
        let textures = [("heights", shader.rules.texture_type(heights)), ("slopes", shader.rules.texture_type(slopes))];
        let about = if about.is_empty() { String::new() } else { format!("// {about}\n") };
        about + &language.function(&format!("{prefix}_{name}"), &[&textures, parameters].concat(), result, expression)
    };
    let of_waves = |about: &str, name: &str, result: usize, more: &str| {
        let call = format!("wb_waves_{name}(waves, {prefix}_choppiness{more})");
        format!(
            "// {about}\n{}",
            language.function(&format!("{prefix}_{name}"), &[("waves", WAVES)], Floats(result), &call)
        )
    };
    let sample = |map: &str, parameter: &str, channels: &str| {
        let (info, name, texture) =
            (&manifest.maps[map], format!("{}_{map}", shader.prefix), language.texture_arguments(parameter));
        let uv = format!("wb_oriented(wb_band_uv(position, band, state), {name}_flipbook)");
        let read = format!("{name}_frame({texture}, {uv}, index, wb_band_gradients(band, footprint))");
        format!("{} + {} * {read}.{channels}", language.floats(&info.offset), language.floats(&info.scale))
    };
    let add_band = format!(
        "wb_add_band(waves,\n        {},\n        {},\n        band, state, wb_band_weight(band, footprint))",
        sample("band_height", "heights", "xy"),
        sample("band_slope", "slopes", "xyzw")
    );
    let sum = |count: usize| {
        let add = |inner: String, index: usize| {
            let (band, motion) = (language.floats(&constants.bands[index]), language.floats(&constants.motions[index]));
            format!(
                "{prefix}_add_band({maps}, {inner},\n        {index}, {band}, wb_band_state({motion}, time), position, footprint)"
            )
        };
        format!("wb_scale_waves({}, scale)", (0..count).fold("wb_flat_water()".into(), add))
    };
    let at = |offset: f64| format!("{}(seconds, {})", language.type_name(Floats(2)), language.floats(&[offset]));
    let moved =
        |offset: f64| format!("{prefix}_displacement({prefix}_sum({maps}, position, {}, 0.0, scale))", at(offset));
    let toward_rest =
        format!("position - {prefix}_choppiness * {prefix}_sum_of_long({maps}, guess, {}, 0.0, scale).shift", at(0.0));
    let rest = (0..INVERSE_STEPS).fold("position".to_owned(), |guess, _| {
        format!("{prefix}_toward_rest({maps}, {guess},\n        position, seconds, scale)")
    });
    let band_parameters =
        [("waves", WAVES), ("index", Int), ("band", Floats(4)), ("state", Floats(4)), POSITION, FOOTPRINT];
    let query = [POSITION, SECONDS, SCALE];
    let parts = [
        "\n".into(),
        language.constant(&format!("{prefix}_choppiness"), &[constants.choppiness]),
        language.constant(&format!("{prefix}_foam_settings"), &constants.foam),
        function("", "add_band", &band_parameters, WAVES, &add_band),
        function("", "sum", &[POSITION, TIME, FOOTPRINT, SCALE], WAVES, &sum(constants.bands.len())),
        function("", "sum_of_long", &[POSITION, TIME, FOOTPRINT, SCALE], WAVES, &sum(constants.displacing)),
        function(
            "The waves at a rest position, `scale` times as high. `footprint` is the metres that a pixel covers (wb_footprint),\n\
             // or the spacing of the mesh. Safe in any stage.",
            "waves",
            &[POSITION, SECONDS, FOOTPRINT, SCALE],
            WAVES,
            &format!("{prefix}_sum({maps}, position, {}, footprint, scale)", at(0.0)),
        ),
        of_waves("Metres that the water has moved.", "displacement", 3, ""),
        of_waves("The unit normal, with y up.", "normal", 3, ""),
        of_waves("The foam's coverage, for wb_foam_lace.", "foam", 1, &format!(", {prefix}_foam_settings")),
        function("", "toward_rest", &[("guess", Floats(2)), POSITION, SECONDS, SCALE], Floats(2), &toward_rest),
        function(
            "The rest position of the water that is now above a position.",
            "rest_position",
            &query,
            Floats(2),
            &rest,
        ),
        function(
            "Metres above the rest level at a position, choppiness included.",
            "height",
            &query,
            Floats(1),
            &format!(
                "{prefix}_waves({maps}, {prefix}_rest_position({maps}, position, seconds, scale), seconds, 0.0, scale).height"
            ),
        ),
        function(
            "Metres a second that the water of this rest position moves.",
            "velocity",
            &query,
            Floats(3),
            &format!(
                "({} - {}) / {}",
                moved(VELOCITY_STEP),
                moved(-VELOCITY_STEP),
                language.floats(&[2.0 * VELOCITY_STEP])
            ),
        ),
    ];
    Some(parts.concat())
}
