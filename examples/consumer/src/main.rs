//! A game with its water built in. Given a folder, it writes the embedded files there.

mod sea {
    include!(concat!(env!("OUT_DIR"), "/2 seas.rs"));
}

mod pixel {
    include!(concat!(env!("OUT_DIR"), "/pixel.rs"));
}

fn main() -> std::io::Result<()> {
    println!("{}: {} frames of {:?} in {} s, over {:?} m", sea::NAME, sea::FRAMES, sea::SIZE, sea::DURATION, sea::TILE);
    println!("a {}x{} atlas of heights from {} m", sea::height::COLUMNS, sea::height::ROWS, sea::height::OFFSET[0]);
    let Some(folder) = std::env::args_os().nth(1).map(std::path::PathBuf::from) else { return Ok(()) };
    let files: [(&str, &[u8]); 5] = [
        ("2 seas.json", sea::MANIFEST.as_bytes()),
        ("2 seas_height.png", sea::height::BYTES),
        ("2 seas_normal.png", sea::normal::BYTES),
        ("pixel.json", pixel::MANIFEST.as_bytes()),
        ("pixel_caustics.png", pixel::caustics::BYTES),
    ];
    std::fs::create_dir_all(&folder)?;
    files.into_iter().try_for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes))
}
