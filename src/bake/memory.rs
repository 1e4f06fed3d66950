//! The limit on a bake's memory, and bytes in words.

use crate::error::{Result, require};

pub const DEFAULT_LIMIT: u64 = 4 << 30;

/// What makes a bake of a recipe take less.
pub const SMALLER_BAKE: &str = ", or lower `size` or `frames`";

/// `or` is another remedy, if there is one.
pub fn check_memory(bytes: f64, limit: u64, or: &str) -> Result<()> {
    let [needed, allowed] = [bytes, limit as f64].map(in_units);
    require!(
        bytes <= limit as f64,
        "",
        "this needs about {needed}, past the memory limit of {allowed}; {}{or}",
        raise_limit(bytes)
    );
    Ok(())
}

pub fn raise_limit(bytes: f64) -> String {
    format!("use `--memory-limit {}MiB`", (bytes / f64::from(1 << 20)).ceil())
}

/// Bytes, for people.
pub fn in_units(bytes: f64) -> String {
    let power = ((bytes.max(1.0).log2() / 10.0) as usize).min(4);
    format!(
        "{:.*} {}",
        usize::from(power > 0),
        bytes / 1024f64.powi(power as i32),
        ["B", "KiB", "MiB", "GiB", "TiB"][power]
    )
}
