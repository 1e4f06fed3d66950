//! three.js.

use serde_json::json;

use super::language::Language;
use super::material::runtime::{self, FOLDER, sources};
use super::material::{Material, Waves, macros, uniform_name};
use super::shader::{self, Binding, Shader, ShaderRules};
use super::{Artifact, Engine, Export};
use crate::export::output::Owner;
use crate::export::{Compress, Format, Layout, OutputSettings, Playback, StorageRules, TextureLayout, image_format};
use crate::maps::MapSpec;

/// How the module's own loader hands textures to the material.
const MODULE_RULES: ShaderRules = ShaderRules { slices_atlases: true, ..ShaderRules::new(Language::Glsl, "js") };

pub struct Three;

impl StorageRules for Three {
    fn format(&self, map: &MapSpec, output: &OutputSettings) -> Format {
        // Its own DDS loader reads none of our block formats. The module has one that does.
        image_format(map, output, if output.compress == Compress::Bc { Format::Ktx2 } else { Format::Dds })
    }

    fn needs_query_maps(&self) -> bool {
        true
    }
}

impl Engine for Three {
    fn shader_rules(&self) -> ShaderRules {
        ShaderRules { flips: |texture| texture.format.is_image(), ..ShaderRules::new(Language::Glsl, "glsl") }
    }

    fn artifacts<'a>(&self, export: Export<'a>) -> Vec<Artifact<'a>> {
        let mut artifacts = vec![shader::artifact(self.shader_rules(), export)];
        let Some(material) = Material::of(self, export) else { return artifacts };
        let (name, copied) = (&export.manifest.name, material.clone());
        artifacts.extend([
            Artifact::text(format!("{name}_water.js"), Owner::Bake, move |_, _| module(&material)),
            Artifact::text(format!("{name}_water.d.ts"), Owner::Bake, |_, _| {
                include_str!("../../shaders/three/bake.d.ts").replace('\r', "")
            }),
            Artifact::bytes(format!("{name}_waves.bin"), Owner::Bake, move || copied.shape_bytes()),
            runtime::text("shaders.js", "//", shaders),
            runtime::lace(),
        ]);
        let scripts = sources!("three": "water.js", "body.js", "waves.js", "material.js", "meshes.js", "scene_copy.js", "textures.js", "types.d.ts");
        artifacts.into_iter().chain(scripts.map(runtime::copy)).collect()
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
    let (core, own) = (Language::Glsl.core(), sources!("three": "vertex.glsl", "inputs.glsl", "fragment.glsl"));
    let files = [("core", core.as_str())].into_iter().chain(runtime::material_sources()).chain(own);
    files
        .map(|(name, text)| {
            format!("export const {} = {};\n", name.trim_end_matches(".glsl"), json!(text.replace('\r', "")))
        })
        .collect()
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
    if material.texture("lace").is_none() {
        maps +=
            &format!("    {{ uniform: \"wb_lace\", url: {}, format: \"png\" }},\n", url(&format!("{FOLDER}/lace.png")));
    }
    let declared = |texture: &&TextureLayout| {
        let is_array = texture.meaning().is_geometry() || MODULE_RULES.binding(texture) == Binding::Array;
        format!("uniform sampler2D{} {};\n", if is_array { "Array" } else { "" }, uniform_name(texture))
    };
    let uniforms: String =
        material.textures.iter().filter(|texture| texture.map.name != "lace").map(declared).collect();
    let glsl = macros::include(&Shader::new(MODULE_RULES, material.export), material, true);
    let fields = [
        ("constants", Waves::of(material).to_json()),
        ("shape", url(&format!("{}_waves.bin", manifest.name))),
        ("shapeUniforms", json!(material.shape().map(uniform_name).collect::<Vec<_>>()).to_string()),
        ("maps", format!("[\n{maps}  ]")),
        (
            "sampling",
            json!({ "stepped": manifest.playback == Playback::Stepped, "clamped": !manifest.tiles }).to_string(),
        ),
        ("size", json!(material.pool_size().unwrap_or_default()).to_string()),
        ("glsl", json!(format!("{uniforms}uniform sampler2D wb_lace, wb_field;\n{glsl}")).to_string()),
    ];
    let fields: String = fields.iter().map(|(key, value)| format!("  {key}: {value},\n")).collect();
    include_str!("../../shaders/three/bake.js").replace('\r', "").replace("  ...WATER_BAKE,\n", &fields)
}
