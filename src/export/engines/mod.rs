use super::stage::Stage;
use super::{Manifest, Set};
use crate::error::Result;
pub fn files(_: &Set) -> Vec<String> {
    Vec::new()
}
pub fn advice(_: &Set) -> Vec<String> {
    Vec::new()
}
pub fn is_shader(_: &str) -> bool {
    false
}
pub fn write(_: &Set, _: &mut Manifest, _: &Stage) -> Result<()> {
    Ok(())
}
