//! Composes and validates a shader as Bevy 0.19 does. The arguments are the shader, and then the files that it may import.

use std::collections::HashMap;
use std::error::Error;
use std::fs::read_to_string;

use naga_oil::compose::{
    ComposableModuleDescriptor, Composer, NagaModuleDescriptor, ShaderDefValue, get_preprocessor_data,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const NUMBERS: [(&str, u32); 8] = [
    ("MATERIAL_BIND_GROUP", 3),
    ("MAX_CASCADES_PER_LIGHT", 4),
    ("MAX_DIRECTIONAL_LIGHTS", 10),
    ("MAX_RECT_LIGHTS", 8),
    ("AVAILABLE_STORAGE_BUFFER_BINDINGS", 8),
    ("SCREEN_SPACE_SPECULAR_TRANSMISSION_BLUR_TAPS", 8),
    ("TONEMAPPING_LUT_TEXTURE_BINDING_INDEX", 18),
    ("TONEMAPPING_LUT_SAMPLER_BINDING_INDEX", 19),
];

/// The definitions of a bare camera, and of one with everything that the material reads.
const CAMERAS: [&str; 2] = [
    "SHADOW_FILTER_METHOD_HARDWARE_2X2",
    "SHADOW_FILTER_METHOD_GAUSSIAN DEPTH_PREPASS MULTISAMPLED ENVIRONMENT_MAP DISTANCE_FOG TONEMAP_IN_SHADER TONEMAP_METHOD_NONE",
];

fn add_imports(composer: &mut Composer, modules: &HashMap<String, String>, source: &str) -> Result<()> {
    for name in get_preprocessor_data(source).1.into_iter().map(|import| import.import) {
        // A module that is missing is an error only if the shader comes to use it.
        let Some(source) = modules.get(&name).filter(|_| !composer.contains_module(&name)) else { continue };
        add_imports(composer, modules, source)?;
        let module = ComposableModuleDescriptor { source, as_name: Some(name), ..Default::default() };
        composer.add_composable_module(module).map(drop).map_err(|error| error.emit_to_string(composer))?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let mut files = std::env::args().skip(1);
    let source = &read_to_string(files.next().ok_or("give a shader")?)?;
    let mut modules = HashMap::new();
    for file in files {
        let text = read_to_string(&file)?;
        modules.insert(get_preprocessor_data(&text).0.unwrap_or_else(|| format!("\"{file}\"")), text);
    }
    let mut composer = Composer::default().with_capabilities(naga::valid::Capabilities::all());
    add_imports(&mut composer, &modules, source)?;
    for camera in CAMERAS {
        let flags = camera.split(' ').map(|name| (name, ShaderDefValue::Bool(true)));
        let numbers = NUMBERS.map(|(name, number)| (name, ShaderDefValue::UInt(number)));
        let shader_defs = flags.chain(numbers).map(|(name, value)| (name.to_owned(), value)).collect();
        let module = composer
            .make_naga_module(NagaModuleDescriptor { source, shader_defs, ..Default::default() })
            .map_err(|error| error.emit_to_string(&composer))?;
        module.entry_points.iter().for_each(|entry| println!("{}", entry.name));
    }
    Ok(())
}
