//! The library's error type.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// The result of anything in this library that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Each message names the key or file, and what to change.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is unknown, out of range, at odds with another, or past a limit.
    #[error("{}", [place.as_str(), key, problem].iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": "))]
    #[non_exhaustive]
    Setting {
        /// `file:line`, or empty if the setting came from no file.
        place: String,
        /// The dotted key, such as `layers.chop.count`, or empty if no one key is at fault.
        key: String,
        /// What is wrong, and the remedy.
        problem: String,
    },
    /// A file was read, but does not hold what it should.
    #[error("{}: {problem}", path.display())]
    #[non_exhaustive]
    Content {
        /// The file.
        path: PathBuf,
        /// What is wrong, and the remedy.
        problem: String,
    },
    /// The system refused to read or write a file.
    #[error("cannot {action} {}: {cause}", path.display())]
    #[non_exhaustive]
    Io {
        /// What was tried, such as `read`.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        cause: std::io::Error,
    },
    /// The caller cancelled the bake. No output was changed.
    #[error("the bake was cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn setting(key: impl Into<String>, problem: impl Display) -> Self {
        Self::Setting { place: String::new(), key: key.into(), problem: problem.to_string() }
    }

    pub(crate) fn content(path: &Path, problem: impl Display) -> Self {
        Self::Content { path: path.into(), problem: problem.to_string() }
    }

    /// For `map_err` on a file operation.
    pub(crate) fn io(action: &'static str, path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |cause| Self::Io { action, path: path.into(), cause }
    }

    /// Prefixes the key with the table that holds it.
    pub(crate) fn within(mut self, table: &str) -> Self {
        if let Self::Setting { key, .. } = &mut self {
            *key = if key.is_empty() { table.into() } else { format!("{table}.{key}") };
        }
        self
    }
}

/// Returns an [`Error::Setting`] for `key` unless the condition holds.
macro_rules! require {
    ($condition:expr, $key:expr, $($problem:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::Error::setting($key, format!($($problem)+)));
        }
    };
}
pub(crate) use require;
