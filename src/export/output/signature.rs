//! Files that no manifest lists carry a hash of their own bytes, by which we know that we wrote them and nobody has edited them.

use super::hash_bytes;

/// The kind of file, which decides where the hash can stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signature {
    /// A last line, after this sign for a comment.
    Line(&'static str),
    /// A text chunk before the end chunk.
    Png,
    /// A comment block before the trailer.
    #[cfg(feature = "viewer")]
    Gif,
}

impl Signature {
    /// The bytes that go into a file, and the length of the file's ending, which must follow them.
    fn block(self, unsigned: &[u8]) -> (Vec<u8>, usize) {
        let text = format!("Written by waterbake: {}", hash_bytes(unsigned));
        match self {
            Self::Line(comment) => (format!("{comment} {text}\n").into(), 0),
            Self::Png => {
                let (chunk, mut crc) = (format!("tEXtComment\0{text}"), flate2::Crc::new());
                crc.update(chunk.as_bytes());
                ([&(chunk.len() as u32 - 4).to_be_bytes(), chunk.as_bytes(), &crc.sum().to_be_bytes()].concat(), 12)
            }
            #[cfg(feature = "viewer")]
            Self::Gif => ([&[0x21, 0xfe, text.len() as u8], text.as_bytes(), &[0]].concat(), 1),
        }
    }

    pub fn sign(self, bytes: &[u8]) -> Vec<u8> {
        let (block, ending) = self.block(bytes);
        let (body, ending) = bytes.split_at(bytes.len().saturating_sub(ending));
        [body, &block, ending].concat()
    }

    /// Whether this file is as [`Self::sign`] made it, apart from the line endings of text.
    pub fn is_on(self, path: &std::path::Path) -> bool {
        let (Ok(mut bytes), (block, ending)) = (std::fs::read(path), self.block(&[])) else { return false };
        if ending == 0 {
            bytes.retain(|byte| *byte != b'\r');
        }
        let Some(start) = bytes.len().checked_sub(block.len() + ending) else { return false };
        self.sign(&[&bytes[..start], &bytes[start + block.len()..]].concat()) == bytes
    }
}
