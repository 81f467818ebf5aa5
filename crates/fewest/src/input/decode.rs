//! Undoing what wraps a whole file: gzip and UTF-16.

use std::io::{self, Cursor, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};

use crate::Error;

pub(super) type Bytes<'a> = Box<dyn Read + Send + 'a>;

/// Bytes that are looked at to tell what a file is.
const MAGIC: usize = 256;
/// A `.gz` that was compressed again for transport is real; more layers are not.
const MAX_GZIP_LAYERS: usize = 3;

/// Files that people pass by mistake, and what to do about each.
const NOT_TEXT: [(&[u8], &str, &str); 8] = [
    (b"PK\x03\x04", "a zip archive or an Office file", "unpack it, or save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "an Office file", "save the sheet as CSV"),
    (b"%PDF-", "a PDF", "copy the puzzle's text out of it"),
    (b"\x89PNG", "a picture", "only mazes are read from pictures"),
    (b"\xff\xd8\xff", "a picture", "only mazes are read from pictures"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", "pipe it through `zstd -dc`"),
    (b"\xfd7zXZ", "compressed with xz", "pipe it through `xz -dc`"),
    (b"\xff\xfe\0\0", "in UTF-32", "save it as UTF-8"),
];

/// The first bytes of the content, and the whole content, with any gzip undone.
pub(super) fn unpack(mut bytes: Bytes<'_>) -> Result<(Vec<u8>, Bytes<'_>), Error> {
    for _ in 0..=MAX_GZIP_LAYERS {
        let mut magic = Vec::with_capacity(MAGIC);
        let read = bytes.by_ref().take(MAGIC as u64).read_to_end(&mut magic)?;
        // A terminal would wait for more if it were read again after its end.
        let rest: Bytes<'_> = if read < MAGIC { Box::new(io::empty()) } else { bytes };
        bytes = Box::new(Cursor::new(magic.clone()).chain(rest));
        if !magic.starts_with(b"\x1f\x8b") {
            return Ok((magic, bytes));
        }
        bytes = gunzip(bytes)?;
    }
    Err(Error::new(format!("the input is compressed more than {MAX_GZIP_LAYERS} times over")))
}

#[cfg(feature = "gzip")]
fn gunzip(bytes: Bytes<'_>) -> Result<Bytes<'_>, Error> {
    struct Gzip<'a>(flate2::read::MultiGzDecoder<Bytes<'a>>);
    impl Read for Gzip<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            let explain = |error: io::Error| {
                io::Error::new(
                    error.kind(),
                    format!("the gzip data is damaged or cut short ({error})"),
                )
            };
            self.0.read(out).map_err(explain)
        }
    }
    Ok(Box::new(Gzip(flate2::read::MultiGzDecoder::new(bytes))))
}

#[cfg(not(feature = "gzip"))]
fn gunzip(_: Bytes<'_>) -> Result<Bytes<'_>, Error> {
    Err(Error::new("the input is compressed with gzip")
        .with_help("build fewest with its `gzip` feature"))
}

/// The content in an encoding whose line ends are single bytes.
pub(super) fn as_text<'a>(magic: &[u8], bytes: Bytes<'a>) -> Result<Bytes<'a>, Error> {
    if let Some((_, what, help)) = NOT_TEXT.iter().find(|(start, ..)| magic.starts_with(start)) {
        return Err(Error::new(format!("the input is {what}")).with_help(help));
    }
    match utf16_order(magic) {
        Some(order) => Ok(Box::new(Utf16 {
            bytes,
            decoder: Some(order.new_decoder()),
            ready: Cursor::default(),
        })),
        None if magic.contains(&0) => Err(Error::new("the input is binary data, not text")),
        None => Ok(bytes),
    }
}

/// UTF-16 shows by its byte order mark, or by high bytes that are mostly Latin or Cyrillic.
fn utf16_order(magic: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = magic.as_chunks::<2>();
    let high_byte_at = |high: usize| {
        let alphabetic = pairs
            .iter()
            .filter(|pair| matches!(pair[high], 0x00 | 0x04 | 0x25) && pair[1 - high] != 0);
        magic.contains(&0) && alphabetic.count() * 4 > pairs.len() * 3
    };
    match magic {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if high_byte_at(1) => Some(UTF_16LE),
        _ if high_byte_at(0) => Some(UTF_16BE),
        _ => None,
    }
}

/// UTF-16 read as UTF-8.
struct Utf16<'a> {
    bytes: Bytes<'a>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    ready: Cursor<Vec<u8>>,
}

impl Read for Utf16<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        const CHUNK: usize = 1 << 14;
        loop {
            let given = self.ready.read(out)?;
            let Some(decoder) = self.decoder.as_mut().filter(|_| given == 0 && !out.is_empty())
            else {
                return Ok(given);
            };
            let mut raw = [0; CHUNK];
            let read = self.bytes.read(&mut raw)?;
            let mut text = String::with_capacity(2 * CHUNK);
            let (_, _, damaged) = decoder.decode_to_string(&raw[..read], &mut text, read == 0);
            if damaged {
                return Err(io::Error::new(
                    io::ErrorKind::InvalidData,
                    "the UTF-16 text is damaged or cut short",
                ));
            }
            self.ready = Cursor::new(text.into_bytes());
            if read == 0 {
                self.decoder = None;
            }
        }
    }
}
