//! A flipbook as `SpriteFrames`, for `AnimatedSprite2D` and `AnimatedSprite3D`.

use super::resource::{References, numbers};
use crate::engines::Artifact;
use crate::export::output::Owner;
use crate::export::{Layout, TextureLayout};
use crate::manifest::Manifest;

pub fn artifact<'a>(manifest: &'a Manifest, texture: &'a TextureLayout) -> Artifact<'a> {
    Artifact::text(format!("{}_{}_frames.tres", manifest.name, texture.map.name), Owner::Bake, move |_, _| {
        let (mut references, [width, height]) = (References::default(), texture.info.size);
        let files: Vec<String> = texture.info.files.iter().map(|file| references.add("Texture2D", file)).collect();
        let frame = |(index, [x, y]): (usize, [usize; 2])| {
            let file = files[if texture.info.layout == Layout::Frames { index } else { 0 }].clone();
            let region = numbers("Rect2", &[x, y, width, height].map(|pixels| pixels as f64));
            let cell = references
                .embed("AtlasTexture", &[("atlas", file), ("region", region), ("filter_clip", "true".into())]);
            format!("{{ \"duration\": 1.0, \"texture\": {cell} }}")
        };
        let (frames, speed) = (
            texture.frame_corners().enumerate().map(frame).collect::<Vec<_>>().join(", "),
            texture.map.count as f64 / manifest.duration,
        );
        let animation = format!(
            "[{{ \"name\": &\"default\", \"loop\": {}, \"speed\": {speed:?}, \"frames\": [{frames}] }}]",
            manifest.loops
        );
        references.file("gd_resource type=\"SpriteFrames\"", "resource", &[("animations", animation)])
    })
}
