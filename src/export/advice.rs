//! Warnings about `[output]` keys, for a bake and for packed frames alike.

use super::{Format, Set, engines};

pub fn output_advice(set: &Set) -> Vec<String> {
    let Set { output, sheets, .. } = set;
    let has = |formats: [Format; 2]| sheets.iter().any(|sheet| formats.contains(&sheet.format));
    let idle = [
        (
            output.green.is_some() && sheets.iter().all(|sheet| sheet.info.green.is_none()),
            "green",
            "without a normal map",
        ),
        (output.small && !output.preview && !has([Format::Png, Format::Exr]), "small", "except on PNG and EXR"),
        (
            output.mips == Some(true) && !has([Format::Ktx2, Format::Dds]) && !engines::asks_for_mips(set),
            "mips",
            "on this format, since no import setting of this target can ask for them",
        ),
    ];
    let idle = idle.into_iter().filter(|(is_idle, ..)| *is_idle);
    idle.map(|(_, key, why)| format!("`output.{key}` has no effect {why}")).chain(engines::advice(set)).collect()
}
