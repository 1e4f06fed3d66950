//! The plugin, and `NAME_waves.rs`, which is an expression of its type `Bake`.

use serde_json::{Value as Json, json};

use crate::engines::Artifact;
use crate::engines::language::Language;
use crate::engines::material::runtime::{self, sources};
use crate::engines::material::{Material, uniform_name};
use crate::engines::shader::{Shader, ShaderRules};
use crate::export::output::Owner;
use crate::export::{Green, TextureLayout};
use crate::material::BandConstants;
use crate::material::controls::{CONTROLS, Control};

pub fn artifacts(material: Material<'_>) -> Vec<Artifact<'_>> {
    let (name, copied) = (&material.export.manifest.name, material.clone());
    let own = [
        Artifact::text(format!("{name}_waves.rs"), Owner::Bake, move |_, _| bake(&material)),
        Artifact::bytes(format!("{name}_waves.bin"), Owner::Bake, move || copied.packed().bytes.clone()),
    ];
    own.into_iter().chain(runtime()).collect()
}

pub fn runtime<'a>() -> Vec<Artifact<'a>> {
    let files = sources!("bevy": "bevy_0_19.rs", "bevy_0_20.rs", "imports.wgsl", "imports.wesl", "plugin/mod.rs", "plugin/bake.rs", "plugin/stored_map.rs", "plugin/waves.rs", "plugin/body.rs", "plugin/coast.rs", "plugin/pools.rs", "plugin/buoyancy.rs", "plugin/material.rs", "plugin/meshes.rs", "plugin/submerged.rs", "plugin/textures.rs", "plugin/water.rs", "plugin/wakes.rs", "plugin/track.rs", "plugin/kelvin.rs", "plugin/hulls.rs", "plugin/dry_volume.rs", "plugin/outline.rs", "plugin/lamps.rs", "plugin/mirror.rs");
    let [(_, stages)] = sources!("bevy": "surface.wgsl");
    let shader = move || [&Language::wgsl_material(), stages].join("\n");
    let uniforms = runtime::copy(("plugin/uniforms.rs", include_str!("../../../shaders/generated/uniforms.rs")));
    let generated =
        [runtime::text("material.wgsl", shader), runtime::text("plugin/look.rs", look), uniforms, runtime::lace()];
    files.map(runtime::copy).into_iter().chain(generated).collect()
}

/// The controls, for the plugin's macro `look`.
fn look() -> String {
    let field = |&Control { name, help, default, .. }: &Control| {
        format!("    /// {help}\n    {name}: {},\n", default.by_kind(["Color", "f32", "bool"]))
    };
    format!("look! {{\n{}}}\n", CONTROLS.iter().map(field).collect::<String>())
}

/// JSON as a Rust expression: a list is a slice, and an object is a tuple of its values.
fn literal(value: &Json) -> String {
    let list = |values: Vec<&Json>| values.into_iter().map(literal).collect::<Vec<_>>().join(", ");
    match value {
        Json::Array(items) => format!("&[{}]", list(items.iter().collect())),
        Json::Object(fields) => format!("({})", list(fields.values().collect())),
        value => value.to_string(),
    }
}

fn bake(material: &Material) -> String {
    let (manifest, look) = (material.export.manifest, material.look());
    let map = |texture: &TextureLayout| {
        let (name, mut info) =
            (uniform_name(texture), manifest.map(&texture.map.key()).unwrap_or(&texture.info).clone());
        if info.green == Some(Green::Down) {
            (info.scale[1], info.offset[1]) = (-info.scale[1], -info.offset[1]);
        }
        format!("\n        ({name:?}, include_bytes!({:?}), &{:?}, &{:?}),", info.files[0], info.scale, info.offset)
    };
    let shader = Shader::new(ShaderRules::new(Language::Wgsl, "wgsl"), material.export);
    let lost = shader.normal_pair().and_then(|[first, _]| shader.lost_variances(first)).unwrap_or_default();
    let bands = BandConstants::of(manifest);
    let more = json!({
        "features": material.features().bits(),
        "surface": look.pool_size.unwrap_or_default(),
        "look": look.values().flat_map(|(_, value)| value.numbers()).collect::<Vec<_>>(),
        "frames": manifest.frames,
        "size": manifest.size,
        "queryTexel": material.query_texel(),
        "lostVariance": lost.concat(),
        "foam": bands.foam,
        "causticsBand": bands.caustics_band,
    });
    let constants = [json!(material.packed().constants), more];
    let snake_case = |key: &str| {
        key.chars()
            .map(|letter| if letter.is_uppercase() { format!("_{}", letter.to_lowercase()) } else { letter.into() })
            .collect::<String>()
    };
    let fields = constants.iter().filter_map(Json::as_object).flatten();
    format!(
        "// Written by waterbake, and replaced by each bake. Include it where the plugin's `Bake` is in scope.\n\
         {{\n#[allow(clippy::excessive_precision, clippy::approx_constant)]\nconst BAKE: Bake = Bake {{\n    maps: &[{}\n    ],\n    data: include_bytes!({:?}),\n{}}};\nBAKE\n}}\n",
        material.shape().chain(material.details()).map(map).collect::<String>(),
        format!("{}_waves.bin", manifest.name),
        fields.map(|(key, value)| format!("    {}: {},\n", snake_case(key), literal(value))).collect::<String>()
    )
}
