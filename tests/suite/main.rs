//! The product, tested from outside: through the library's API and the binary.

mod caustics;
mod checker;
mod coasts;
mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod containers;
mod endless;
mod engines;
mod guides;
mod image_formats;
mod images;
mod lakes;
mod meetings;
mod ocean;
mod ownership;
mod parameters;
mod projects;
mod query;
mod remedies;
mod rivers;
mod seamless;
mod streams;
mod terrains;
mod tile_edits;
mod tiles;
mod waves;
