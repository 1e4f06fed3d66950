//! Loads bakes as Bevy does, and compares each layer with waterbake's own reading. Takes their manifests.

use std::path::Path;

use bevy::asset::meta::{AssetAction, AssetMeta};
use bevy::image::{CompressedImageFormats, Image, ImageAddressMode, ImageLoader, ImageSampler, ImageType};
use waterbake::{Asset, Encoding};

fn main() {
    for path in std::env::args().skip(1) {
        check(Path::new(&path));
        println!("Bevy reads {path}");
    }
}

fn check(path: &Path) {
    let asset = Asset::open(path).unwrap();
    let manifest = asset.manifest();
    let read = |file: String| std::fs::read(path.with_file_name(file)).unwrap();

    for (name, info) in manifest.maps.iter().filter(|(_, info)| info.files[0].ends_with("ktx2")) {
        let meta = AssetMeta::<ImageLoader, ()>::deserialize(&read(format!("{}.meta", info.files[0]))).unwrap();
        let AssetAction::Load { loader, settings } = meta.asset else { panic!("the sidecar does not load") };
        assert_eq!(loader, std::any::type_name::<ImageLoader>());
        assert!(
            matches!(&settings.sampler, ImageSampler::Descriptor(sampler) if sampler.address_mode_u == ImageAddressMode::Repeat)
        );
        // Without its sidecar a file is taken for sRGB, which only BC7 data minds.
        for is_srgb in [settings.is_srgb, info.encoding != Encoding::Bc7 || info.srgb] {
            let (bytes, formats) = (read(info.files[0].clone()), CompressedImageFormats::BC);
            let image = Image::from_buffer(
                &bytes,
                ImageType::Extension("ktx2"),
                formats,
                is_srgb,
                ImageSampler::Default,
                settings.asset_usage,
            )
            .unwrap();
            let expected = match info.encoding {
                Encoding::R16F => "R16Float",
                Encoding::Rgba16F => "Rgba16Float",
                Encoding::Rgba8 => "Rgba8UnormSrgb",
                Encoding::Bc4 => "Bc4RUnorm",
                Encoding::Bc5 => "Bc5RgUnorm",
                _ => "Bc7RgbaUnorm",
            };
            let texture = &image.texture_descriptor;
            assert_eq!(format!("{:?}", texture.format), expected);
            assert_eq!(
                [texture.size.depth_or_array_layers, texture.mip_level_count].map(|count| count as usize),
                [manifest.frames, info.mips]
            );
            if expected.ends_with("Float") {
                compare(&image, &asset, name);
            }
        }
    }
}

fn compare(image: &Image, asset: &Asset, map: &str) {
    let (info, [width, height]) = (&asset.manifest().maps[map], asset.manifest().size);
    for frame in 0..asset.manifest().frames {
        let ours = asset.texture(map).unwrap().plane(frame, 0).unwrap();
        for (x, y) in [(0, 0), (width / 3, height / 2), (width - 1, height - 1)] {
            let sample = image.get_color_at_3d(x as u32, y as u32, frame as u32).unwrap().to_linear().red;
            assert!(
                (info.offset[0] as f32 + info.scale[0] as f32 * sample - ours[y * width + x]).abs() < 1e-6,
                "{map}, frame {frame}"
            );
        }
    }
}
