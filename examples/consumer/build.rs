fn main() {
    waterbake::build::recipe("water/2 seas.toml");
    waterbake::build::preset("pixel");
}
