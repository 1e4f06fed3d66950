//! One bake's constants and bytes, and its waves on the CPU by the formulas of the shader.

use std::f64::consts::TAU;

use bevy::math::{DVec2, Vec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles};

/// Fixed-point steps that undo the choppy displacement.
const INVERSE_STEPS: usize = 5;

/// A map's name, its KTX2 file, and each channel's scale and offset.
pub type Map = (&'static str, &'static [u8], &'static [f32], &'static [f32]);

/// What `NAME_waves.rs` holds. Lengths are metres, and times seconds.
#[derive(Clone, Copy)]
pub struct Bake {
    pub maps: &'static [Map],
    /// A copy of the shape as half floats: band heights and then slopes, or a height, or a displacement.
    pub shape: &'static [u8],
    /// The copy's width and height in texels, its bands or frames, and the channels of each of its maps.
    pub size: [usize; 2],
    pub layers: usize,
    pub channels: &'static [usize],
    /// From the level to the highest crest.
    pub reach: f32,
    /// Between the vertices that carry these waves.
    pub spacing: f32,
    /// After this long everything repeats.
    pub period: f64,
    /// The size of the surface to start with.
    pub surface: [f32; 2],
    /// Each band's tiles a metre, wavenumber, slope variance and share in the foam.
    pub bands: &'static [[f32; 4]],
    /// Each band's whole tiles along x and z, and whole cycles, in a period.
    pub motions: &'static [[f64; 3]],
    pub choppiness: f32,
    pub foam: [f32; 4],
    /// The band whose slope bends the caustics.
    pub caustics_band: i32,
    /// A flipbook's width and height.
    pub tile: [f64; 2],
    pub duration: f64,
    pub loops: bool,
    pub cross_fades: bool,
    /// Whole tiles that a still scrolls in a period.
    pub scroll: [f64; 2],
    /// 1 if the normal map's green points up, and -1 if down.
    pub green: f32,
    /// The slope variance that the normal map loses in mips 1 to 8.
    pub lost_variance: [[f32; 4]; 2],
    /// The lakes and rivers of a scene, whose meshes and maps are in `shape`.
    pub bodies: &'static [super::body::Stored],
}

impl Bake {
    /// Still water. A bake's file takes from it the fields that it does not need or know.
    pub const FLAT: Self = Self {
        maps: &[],
        shape: &[],
        size: [1, 1],
        layers: 1,
        channels: &[],
        reach: 0.0,
        spacing: 4.0,
        period: 3600.0,
        surface: [0.0; 2],
        bands: &[],
        motions: &[],
        choppiness: 0.0,
        foam: [0.0; 4],
        caustics_band: 0,
        tile: [1.0; 2],
        duration: 1.0,
        loops: true,
        cross_fades: true,
        scroll: [0.0; 2],
        green: 1.0,
        lost_variance: [[0.0; 4]; 2],
        bodies: &[],
    };

    /// A band's drift in tiles, and the cosine and sine of its phase.
    pub(super) fn band_state(&self, band: usize, seconds: f64) -> Vec4 {
        let [x, z, cycles] = self.motions[band].map(|turns| (turns * seconds / self.period).rem_euclid(1.0));
        Vec4::new(x as f32, z as f32, (TAU * cycles).cos() as f32, (TAU * cycles).sin() as f32)
    }

    /// How far a still has scrolled.
    pub(super) fn scrolled(&self, seconds: f64) -> DVec2 {
        DVec2::from(self.tile) * (DVec2::from(self.scroll) * seconds / self.period).fract_gl()
    }

    /// How far the water of a rest position has moved.
    pub(super) fn offset(&self, rest: Vec2, seconds: f64) -> Vec3 {
        if !self.bands.is_empty() || self.channels.is_empty() {
            let shifted = |(wave, wavenumber): (Vec3, f32)| (wave * self.choppiness / wavenumber).with_y(wave.y);
            return self.band_waves(rest, seconds).map(shifted).sum();
        }
        let uv = ((rest.as_dvec2() - self.scrolled(seconds)) / DVec2::from(self.tile)).fract_gl().as_vec2();
        let now = (seconds / self.duration).rem_euclid(1.0) * self.layers as f64;
        let first = (now as usize).min(self.layers - 1);
        let next = if self.loops { (first + 1) % self.layers } else { (first + 1).min(self.layers - 1) };
        let share = if self.cross_fades { (now - first as f64) as f32 } else { 0.0 };
        let texel = self.sample(0, first, uv).lerp(self.sample(0, next, uv), share);
        if self.channels[0] == 1 { Vec3::Y * texel.x } else { texel.xyz() }
    }

    /// Where the water that is now above a position lies at rest, if the waves are `scale` times as high.
    pub(super) fn rest_position(&self, position: Vec2, seconds: f64, scale: f32) -> Vec2 {
        (0..INVERSE_STEPS).fold(position, |rest, _| position - scale * self.offset(rest, seconds).xz())
    }

    pub(super) fn normal(&self, rest: Vec2, seconds: f64, scale: f32) -> Vec3 {
        if self.bands.is_empty() {
            let tangent = |axis: Vec3| {
                let step = self.spacing * axis;
                step + 0.5 * scale * (self.offset(rest + step.xz(), seconds) - self.offset(rest - step.xz(), seconds))
            };
            return tangent(Vec3::Z).cross(tangent(Vec3::X)).normalize_or(Vec3::Y);
        }
        let tilt = |(wave, wavenumber): (Vec3, f32)| wave.with_y(0.75 * self.choppiness * wavenumber * wave.y);
        let normal = Vec3::Y - scale * self.band_waves(rest, seconds).map(tilt).sum::<Vec3>();
        normal.with_y(normal.y.max(0.4)).normalize_or(Vec3::Y)
    }

    /// Each band's slope (x and z) and height (y), with its wavenumber.
    fn band_waves(&self, rest: Vec2, seconds: f64) -> impl Iterator<Item = (Vec3, f32)> {
        self.bands.iter().enumerate().map(move |(index, [tiles_a_metre, wavenumber, ..])| {
            let state = self.band_state(index, seconds);
            let uv = rest * *tiles_a_metre - state.xy();
            let (heights, slopes) = (self.sample(0, index, uv), self.sample(1, index, uv));
            let slope = slopes.xy() * state.z + slopes.zw() * state.w;
            (Vec3::new(slope.x, heights.xy().dot(state.zw()), slope.y), *wavenumber)
        })
    }

    /// A bilinear, wrapping look-up in the copy of the shape.
    fn sample(&self, map: usize, layer: usize, uv: Vec2) -> Vec4 {
        let ([width, height], channels) = (self.size, self.channels[map]);
        let start = self.channels[..map].iter().sum::<usize>() * width * height * self.layers;
        let texel = |x: usize, y: usize| {
            let first = start + channels * ((layer * height + y % height) * width + x % width);
            let halves = &self.shape.as_chunks::<2>().0[first..first + channels];
            Vec4::from_array(std::array::from_fn(|channel| halves.get(channel).map_or(0.0, |half| widen(*half))))
        };
        let size = Vec2::new(width as f32, height as f32);
        let place = uv.fract_gl() * size + size - 0.5;
        let (x, y, share) = (place.x as usize, place.y as usize, place.fract());
        texel(x, y).lerp(texel(x + 1, y), share.x).lerp(texel(x, y + 1).lerp(texel(x + 1, y + 1), share.x), share.y)
    }
}

/// A finite half float as a whole one. Bevy does not export the crate that it uses for this.
pub(super) fn widen(half: [u8; 2]) -> f32 {
    let bits = u32::from(u16::from_le_bytes(half));
    f32::from_bits((bits & 0x8000) << 16 | (bits & 0x7fff) << 13) * 2f32.powi(112)
}
