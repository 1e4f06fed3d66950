//! three.js.

use serde_json::json;

use super::language::Language;
use super::material::runtime::{self, FOLDER, sources};
use super::material::{Material, camel_case, macros, uniform_name};
use super::shader::{Binding, Shader, ShaderRules};
use super::{Artifact, Engine, Export, functions};
use crate::export::output::Owner;
use crate::export::{Compress, Format, Layout, OutputSettings, Playback, StorageRules, TextureLayout, image_format};
use crate::maps::MapSpec;
use crate::material::Role;
use crate::material::controls::{CONTROLS, Control, Value};
use crate::material::shaders::{SHADING, SURFACE, UNIFORMS};

/// How the module's own loader hands textures to the material.
const MODULE_RULES: ShaderRules = ShaderRules { slices_atlases: true, ..ShaderRules::new(Language::Glsl, "js") };

pub struct Three;

impl StorageRules for Three {
    fn format(&self, map: &MapSpec, output: &OutputSettings) -> Format {
        // Its own DDS loader reads none of our block formats. The module has one that does.
        image_format(map, output, if output.compress == Compress::Bc { Format::Ktx2 } else { Format::Dds })
    }
}

impl Engine for Three {
    fn shader_rules(&self) -> ShaderRules {
        ShaderRules { flips: |texture| texture.format.is_image(), ..ShaderRules::new(Language::Glsl, "glsl") }
    }

    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let mut artifacts = vec![functions::artifact(self.shader_rules(), export)];
        let Some(material) = Material::of(self, export) else { return artifacts };
        let (name, copied) = (&export.manifest.name, material.clone());
        artifacts.extend([
            Artifact::text(format!("{name}_water.js"), Owner::Bake, move |_, _| module(&material)),
            Artifact::text(format!("{name}_water.d.ts"), Owner::Bake, |_, _| {
                include_str!("../../runtimes/three/bake.d.ts").into()
            }),
            Artifact::bytes(format!("{name}_waves.bin"), Owner::Bake, move || copied.packed().bytes.clone()),
        ]);
        artifacts.into_iter().chain(self.runtime()).collect()
    }

    fn runtime(&self) -> Vec<Artifact<'static>> {
        let scripts = sources!("three": "water.js", "view.js", "pools.js", "raycast.js", "buoyancy.js", "placement.js", "waves.js", "stored_map.js", "bands.js", "flipbook.js", "body.js", "coast.js", "material.js", "node_material.js", "node_program.js", "node_inputs.js", "meshes.js", "scene_copy.js", "textures.js", "options.js", "surroundings.js", "lists.js", "wakes.js", "track.js", "kelvin.js", "dry_volume.js", "outline.js", "lamps.js", "mirror.js", "types.d.ts");
        let generated = [
            runtime::text("shaders.js", shaders),
            runtime::text("wgsl.js", wgsl),
            runtime::text("look.d.ts", look_type),
            runtime::lace(),
        ];
        scripts.map(runtime::copy).into_iter().chain(generated).collect()
    }

    fn draws_query_maps(&self) -> bool {
        true
    }

    /// The shape is drawn from its copy, whatever its own file is.
    fn binds(&self, texture: &TextureLayout) -> bool {
        let is_one_file = texture.info.layout != Layout::Frames || texture.map.count == 1;
        texture.format != Format::Raw && (texture.meaning().is_geometry() || (self.imports(texture) && is_one_file))
    }

    fn imports(&self, texture: &TextureLayout) -> bool {
        !texture.format.is_for_gpu() || self.shader_rules().binding(texture) != Binding::Array
    }

    /// What WebGL 2 promises.
    fn max_side(&self) -> usize {
        2048
    }
}

/// The shader files as a module, which needs no bundler plug-in.
fn shaders() -> String {
    let uniform = |control: &Control| {
        format!("uniform {} wb_{};\n", control.default.by_kind(["vec3", "float", "bool"]), control.name)
    };
    let (core, controls) = (Language::Glsl.core(), CONTROLS.iter().map(uniform).collect::<String>());
    let shared =
        [("core", &*core), ("controls", &controls), ("uniforms", UNIFORMS), ("surface", SURFACE), ("shading", SHADING)];
    exports(shared.into_iter().chain(sources!("three": "vertex.glsl", "inputs.glsl", "fragment.glsl", "nodes.glsl")))
}

fn wgsl() -> String {
    exports([("material", &*Language::wgsl_material())].into_iter().chain(sources!("three": "nodes.wgsl")))
}

fn exports<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let export = |(name, text): (&str, &str)| {
        format!("export const {} = {};\n", name.split('.').next().unwrap_or(name), json!(text))
    };
    files.map(export).collect()
}

/// A bake's functions in WGSL, with its macros for the module to put in their places.
fn wgsl_maps(material: &Material) -> String {
    let shader = Shader::new(ShaderRules { language: Language::Wgsl, ..MODULE_RULES }, material.export);
    let floats = |values: &[f64]| Language::Wgsl.floats(values);
    let [fine, coarse] = shader.normal_pair().and_then(|[first, _]| shader.lost_variances(first)).unwrap_or_default();
    let constants = [
        ("FEATURES", material.features().bits().to_string()),
        ("FINE_VARIANCE", floats(&fine)),
        ("COARSE_VARIANCE", floats(&coarse)),
        ("NORMAL_SIZE", floats(&material.export.manifest.size.map(|side| side as f64))),
    ];
    macros::include(&shader, material) + &macros::defines(&constants.map(|(name, value)| (name.into(), value)))
}

fn look_type() -> String {
    let member = |&Control { name, help, default, .. }: &Control| {
        format!(
            "  /** {help} */\n  {}: {};\n",
            camel_case(name, false),
            default.by_kind(["Color", "number", "boolean"])
        )
    };
    let head =
        "import type { Color } from \"three\";\n\n/** An artist's controls. A change shows in the next frame. */";
    format!("{head}\nexport interface WaterLook {{\n{}}}\n", CONTROLS.iter().map(member).collect::<String>())
}

/// A file beside the module, in the form that bundlers look for.
fn url(file: &str) -> String {
    format!("new URL({}, import.meta.url)", json!(format!("./{}", file.replace('%', "%25").replace('#', "%23"))))
}

fn module(material: &Material) -> String {
    let manifest = material.export.manifest;
    let map = |texture: &TextureLayout| {
        let slices = json!([texture.info.columns, texture.info.rows, texture.map.count]);
        let slices = if MODULE_RULES.slices(texture) { format!(", slices: {slices}") } else { String::new() };
        let (uniform, format, info) = (uniform_name(texture), texture.format, &texture.info);
        let slices = if format == Format::Dds { format!(", encoding: \"{}\"", info.encoding) } else { slices };
        format!(
            "    {{ uniform: \"{uniform}\", url: {}, format: \"{format}\"{slices} }},\n",
            url(&texture.info.files[0])
        )
    };
    let mut maps: String = material.details().map(map).collect();
    if material.texture(Role::Lace).is_none() {
        maps +=
            &format!("    {{ uniform: \"wb_lace\", url: {}, format: \"png\" }},\n", url(&format!("{FOLDER}/lace.png")));
    }
    let declared = |(role, texture): &(Role, &TextureLayout)| {
        let is_array = role.is_shape() || MODULE_RULES.binding(texture) == Binding::Array;
        format!("uniform sampler2D{} {};\n", if is_array { "Array" } else { "" }, uniform_name(texture))
    };
    let uniforms: String = material.maps.iter().filter(|(role, _)| *role != Role::Lace).map(declared).collect();
    let (glsl, look) = (macros::include(&Shader::new(MODULE_RULES, material.export), material), material.look());
    let control = |(control, value): (&Control, Value)| {
        let value = match value {
            Value::Color(color) => json!(color),
            Value::Number(number) => json!(number),
            Value::Flag(is_on) => json!(is_on),
        };
        (camel_case(control.name, false), value)
    };
    let fields = [
        ("constants", material.packed().json()),
        ("data", url(&format!("{}_waves.bin", manifest.name))),
        ("maps", format!("[\n{maps}  ]")),
        (
            "sampling",
            json!({ "stepped": manifest.playback == Playback::Stepped, "clamped": !manifest.tiles }).to_string(),
        ),
        ("size", json!(look.pool_size.unwrap_or_default()).to_string()),
        ("look", serde_json::Value::from_iter(look.values().map(control)).to_string()),
        ("glsl", json!(format!("{uniforms}uniform sampler2D wb_lace, wb_field, wb_level_map;\n{glsl}")).to_string()),
        ("wgsl", json!(wgsl_maps(material)).to_string()),
    ];
    let fields: String = fields.iter().map(|(key, value)| format!("  {key}: {value},\n")).collect();
    include_str!("../../runtimes/three/bake.js").replace("  ...WATER_BAKE,\n", &fields)
}
