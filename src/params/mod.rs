//! Parameters, each declared once with its help, limits and default.
//!
//! The table that [`params!`] makes drives range checks, `--set`, sliders, the JSON Schema and the reference pages.

mod describe;
mod document;
mod validate;

use serde::{Deserialize, Serialize};
use toml::Value;

#[cfg(feature = "cli")]
pub use describe::{json_schema, reference};
#[cfg(feature = "viewer")]
pub use document::{ALTERNATIVES, MAX_BYTES};
pub use document::{Document, decode_text, has_extension, read_bytes, read_text, relative_path};
pub use validate::{choose, is_on, suggestion};

/// One key of a table.
#[derive(Clone, Debug)]
pub struct Param {
    pub key: &'static str,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub help: String,
    pub value_type: ValueType,
    /// What is accepted, for each number in the value.
    pub limits: [f64; 2],
    /// What is useful: a narrower hint for sliders.
    #[cfg_attr(not(feature = "viewer"), expect(dead_code))]
    pub slider: [f64; 2],
    /// `None` if the key may be left unset.
    pub default: Option<Value>,
}

/// What kind of value a key takes.
#[derive(Clone, Debug)]
pub enum ValueType {
    Number,
    Whole,
    NumberOrOff,
    /// A low and a high number, or one number for both.
    Span,
    /// Width and height, or one number for both.
    Size,
    Vector(usize),
    Flag,
    Choice(&'static [&'static str]),
    Text,
    Path,
    Color,
    List(Box<ValueType>),
    Table(Vec<Param>),
    /// Tables under names of the user's choosing, each with a `kind` that decides its other keys.
    Kinds(Vec<(&'static str, Vec<Param>)>),
}

/// A type that a parameter can have.
pub trait HasValueType {
    fn value_type() -> ValueType;
}

macro_rules! value_types {
    ($($type:ty => $value_type:expr),* $(,)?) => {
        $(impl HasValueType for $type {
            fn value_type() -> ValueType {
                $value_type
            }
        })*
    };
}

value_types! {
    f64 => ValueType::Number,
    u32 => ValueType::Whole,
    bool => ValueType::Flag,
    String => ValueType::Text,
    std::path::PathBuf => ValueType::Path,
    [u32; 2] => ValueType::Size,
    [f64; 2] => ValueType::Vector(2),
    [f64; 3] => ValueType::Vector(3),
    Span => ValueType::Span,
    NumberOrOff => ValueType::NumberOrOff,
    Color => ValueType::Color,
}

impl<T: HasValueType> HasValueType for Option<T> {
    fn value_type() -> ValueType {
        T::value_type()
    }
}

impl<T: HasValueType> HasValueType for Vec<T> {
    fn value_type() -> ValueType {
        ValueType::List(Box::new(T::value_type()))
    }
}

/// A low and a high number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span(pub f64, pub f64);

/// A number, or the word `off`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NumberOrOff {
    Off,
    #[serde(untagged)]
    Number(f64),
}

/// sRGB with straight alpha, written as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 4]);

impl TryFrom<String> for Color {
    type Error = csscolorparser::ParseColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        csscolorparser::parse(&text).map(|color| Self(color.to_rgba8()))
    }
}

impl From<Color> for String {
    fn from(Color([red, green, blue, alpha]): Color) -> Self {
        let alpha = if alpha == 255 { Self::new() } else { format!("{alpha:02x}") };
        format!("#{red:02x}{green:02x}{blue:02x}{alpha}")
    }
}

impl Color {
    /// Each channel from 0 to 1, still sRGB-encoded.
    pub fn unit(self) -> [f32; 4] {
        self.0.map(|byte| f32::from(byte) / 255.0)
    }
}

/// Declares a struct of parameters: `name: type = default, [min, max], slider [low, high];`.
macro_rules! params {
    ($(#[doc = $about:literal])* $name:ident {
        $($(#[doc = $help:literal])+ $field:ident: $type:ty = $default:expr
            $(, [$min:expr, $max:expr] $(, slider [$low:expr, $high:expr])?)?;)*
    }) => {
        $(#[doc = $about])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct $name {
            $($(#[doc = $help])+ pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $name {
            pub fn params() -> Vec<$crate::params::Param> {
                let defaults = Self::default();
                vec![$({
                    let ranges = [[f64::MIN, f64::MAX] $(, [$min as f64, $max as f64] $(, [$low as f64, $high as f64])?)?];
                    $crate::params::Param {
                        key: stringify!($field),
                        help: concat!($($help),+).trim().into(),
                        value_type: <$type as $crate::params::HasValueType>::value_type(),
                        limits: ranges[ranges.len().min(2) - 1],
                        slider: ranges[ranges.len() - 1],
                        default: toml::Value::try_from(&defaults.$field).ok(),
                    }
                }),*]
            }
        }

        impl $crate::params::HasValueType for $name {
            fn value_type() -> $crate::params::ValueType {
                $crate::params::ValueType::Table(Self::params())
            }
        }
    };
}
pub(crate) use params;

/// Declares an enum whose variants are written as words.
macro_rules! choice {
    ($(#[doc = $about:literal])* $name:ident { $($(#[doc = $help:literal])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[doc = $about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $help])* #[serde(rename = $word)] $variant,)+
        }

        #[allow(dead_code)]
        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];
            pub(crate) const WORDS: &[&str] = &[$($word),+];

            pub(crate) fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            pub(crate) fn from_word(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(word))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.word())
            }
        }

        impl $crate::params::HasValueType for $name {
            fn value_type() -> $crate::params::ValueType {
                $crate::params::ValueType::Choice(Self::WORDS)
            }
        }
    };
}
pub(crate) use choice;
