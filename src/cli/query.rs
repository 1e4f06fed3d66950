//! `waterbake query`: answers each row of a CSV file, as it is read.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use csv::{ByteRecord, ReaderBuilder, Trim};

use crate::asset::Asset;
use crate::error::{Error, require};
use crate::params::has_extension;

const HEADER: &str = "x,z,time,height,depth,normal_x,normal_y,normal_z,velocity_x,velocity_y,velocity_z,foam\n";
const COLUMNS: [&str; 3] = ["x", "z", "time"];
/// In a row. Past it, the file is not a table.
const MAX_ROW_BYTES: usize = 1 << 20;
/// Metres and seconds. Past it, a double no longer tells millimetres apart.
const MAX_NUMBER: f64 = 1e12;

pub fn run(manifest: &Path, points: &Path) -> Result<()> {
    require_manifest(manifest)?;
    let (input, name): (Box<dyn Read>, _) = if points == Path::new("-") {
        (Box::new(io::stdin()), "standard input".into())
    } else {
        (Box::new(File::open(points).map_err(Error::io("read", points))?), points.display().to_string())
    };
    let output = std::cell::RefCell::new(io::BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let input = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(input).chain(&b"\n"[..]);
    // Answers are sent before each wait for more rows, so that a program can talk to it through pipes.
    let input = Lines { input, before_reading: || output.borrow_mut().flush(), last: 0, line_bytes: 0 };
    let result = answer_rows(&Asset::open(manifest)?, BufReader::new(input), |text| {
        output.borrow_mut().write_all(text.as_bytes())
    });
    let result = result.and(output.borrow_mut().flush().map_err(Into::into));
    // A reader that has gone, such as `head`, is no error.
    let has_gone = |error: &anyhow::Error| {
        error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    result.or_else(|error| if has_gone(&error) { Ok(()) } else { Err(error.context(name)) })
}

fn require_manifest(path: &Path) -> crate::Result<()> {
    require!(
        has_extension(path, "json"),
        "",
        "{} is no manifest; give a bake's NAME.json, and then the points",
        path.display()
    );
    Ok(())
}

/// Text whose lines all end in LF, which is what the CSV reader counts, and are not too long.
struct Lines<R, F> {
    input: R,
    before_reading: F,
    last: u8,
    line_bytes: usize,
}

impl<R: Read, F: FnMut() -> io::Result<()>> Read for Lines<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_reading)()?;
        let (count, mut kept) = (self.input.read(buffer)?, 0);
        for index in 0..count {
            let byte = buffer[index];
            if (std::mem::replace(&mut self.last, byte), byte) != (b'\r', b'\n') {
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                self.line_bytes = if buffer[kept] == b'\n' { 0 } else { self.line_bytes + 1 };
                kept += 1;
            }
        }
        if self.line_bytes > MAX_ROW_BYTES {
            return Err(io::Error::other("has a row of over 1 MiB; save the points as CSV"));
        }
        if kept == 0 && count > 0 { self.read(buffer) } else { Ok(kept) }
    }
}

/// The separator, the number of cells and each column's index, if this row is a header with x and z.
fn header(row: &[u8]) -> Option<(u8, usize, [Option<usize>; 3])> {
    b",;\t".iter().find_map(|&separator| {
        let cells =
            ReaderBuilder::new().delimiter(separator).trim(Trim::All).from_reader(row).byte_headers().ok()?.clone();
        let indices = COLUMNS.map(|name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name.as_bytes())));
        (indices[0].is_some() && indices[1].is_some()).then_some((separator, cells.len(), indices))
    })
}

fn answer_rows(asset: &Asset, mut input: impl BufRead, mut print: impl FnMut(&str) -> io::Result<()>) -> Result<()> {
    const REMEDY: &str = "start it with the line x,z,time";
    let mut skipped = 0;
    let (separator, width, columns) = loop {
        let mut row = Vec::new();
        ensure!(input.read_until(b'\n', &mut row)? > 0, "has no header; {REMEDY}");
        skipped += 1;
        // Excel's own first line names the separator.
        if !row.starts_with(b"sep=") && row.iter().any(|byte| !b" \t\n,;\"".contains(byte)) {
            break header(&row).with_context(|| format!("line {skipped} names no columns `x` and `z`; {REMEDY}"))?;
        }
    };
    print(HEADER)?;
    let mut builder = ReaderBuilder::new();
    let mut rows = builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All).from_reader(input);
    let (mut row, mut text) = (ByteRecord::new(), String::new());
    while rows.read_byte_record(&mut row).map_err(io_cause)? {
        if row.iter().all(<[u8]>::is_empty) {
            continue;
        }
        let (line, mut numbers) = (skipped + rows.position().line() - 1, [0.0; 3]);
        let is_too_long = row.iter().skip(width).any(|cell| !cell.is_empty());
        ensure!(
            !is_too_long,
            "line {line} has more cells than the header; write decimals with a point, or name every column"
        );
        for ((number, name), index) in numbers.iter_mut().zip(COLUMNS).zip(columns) {
            let Some(index) = index else { continue };
            let cell = String::from_utf8_lossy(row.get(index).unwrap_or_default());
            // Where the comma is the decimal sign, a spreadsheet separates with something else.
            let parsed = if separator == b',' { cell.parse() } else { cell.replacen(',', ".", 1).parse::<f64>() };
            let Some(value) = parsed.ok().filter(|value| value.abs() <= MAX_NUMBER) else {
                let cell = &cell[..cell.floor_char_boundary(40)];
                bail!("line {line}: `{name}` is {cell:?}; give a number such as -12.5, of at most {MAX_NUMBER:e}");
            };
            *number = value;
        }
        text.clear();
        write_answer(&mut text, asset, numbers)?;
        print(&text)?;
    }
    Ok(())
}

fn io_cause(error: csv::Error) -> anyhow::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => anyhow::anyhow!("{other:?}"),
    }
}

fn write_answer(text: &mut String, asset: &Asset, [x, z, time]: [f64; 3]) -> std::fmt::Result {
    write!(text, "{x},{z},{time}")?;
    let sample = asset.sample(x, z, time);
    let y_up = |vector: Option<[f32; 3]>| [0, 2, 1].map(|axis| vector.map(|vector| f64::from(vector[axis])));
    let cells = sample.map_or([None; 9], |sample| {
        let ([normal_x, normal_y, normal_z], [along_x, up, along_z]) = (y_up(sample.normal), y_up(sample.velocity));
        [
            sample.height,
            sample.depth.map(f64::from),
            normal_x,
            normal_y,
            normal_z,
            along_x,
            up,
            along_z,
            sample.foam.map(f64::from),
        ]
    });
    for cell in cells {
        text.push(',');
        // To a micrometre. Adding 0 takes the sign from a negative zero.
        cell.map(|value| write!(text, "{}", (value * 1e6).round() / 1e6 + 0.0)).transpose()?;
    }
    writeln!(text)
}
