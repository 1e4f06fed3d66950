fn main() {
    waterbake::build::recipe("ocean.toml");
}
