//! From the bytes of a file to the bytes of UTF-8 text.

use std::io::{self, Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::line::{MAX_RECORD, too_large};
use crate::Error;
use crate::error::quote;
use crate::setting::{Setting, phrase};

pub(super) type Bytes<'a> = Box<dyn Read + Send + 'a>;

/// Bytes that are looked at to tell what a file is.
const MAGIC: usize = 256;
/// A `.gz` that was compressed again for transport is real; more layers are not.
#[cfg(feature = "gzip")]
const MAX_GZIP_LAYERS: usize = 3;

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";
const NPY: &[u8] = b"\x93NUMPY";

/// Files that are not read as text, and what to do about each.
const NOT_TEXT: [(&[u8], &str, &str); 10] = [
    (GZIP, "compressed with gzip", "build fewest with its `gzip` feature"),
    (ZIP, "a zip archive or a workbook", "build fewest with its `spreadsheets` feature"),
    (NPY, "a NumPy array", "build fewest with its `npy` feature"),
    (b"\xd0\xcf\x11\xe0", "an old or encrypted Office file", "save the sheet as .xlsx or CSV"),
    (b"%PDF-", "a PDF", "copy the puzzle's text out of it"),
    (b"\x89PNG", "a picture", "only mazes are read from pictures"),
    (b"\xff\xd8\xff", "a picture", "only mazes are read from pictures"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", "pipe it through `zstd -dc`"),
    (b"\xfd7zXZ", "compressed with xz", "pipe it through `xz -dc`"),
    (b"\xff\xfe\0\0", "in UTF-32", "save it as UTF-8"),
];

/// The content of a file, and what the user said of it.
#[derive(Default)]
pub(super) struct Source<'a> {
    pub(super) magic: Vec<u8>,
    pub(super) sheet: Option<String>,
    encoding: Option<&'static Encoding>,
    unread: Option<Bytes<'a>>,
}

impl<'a> Source<'a> {
    /// The content of `bytes`, with any gzip undone.
    pub(super) fn unpack(bytes: Bytes<'a>) -> Result<Self, Error> {
        let source = Self::open(bytes);
        #[cfg(feature = "gzip")]
        let source = (0..=MAX_GZIP_LAYERS).try_fold(source?, Self::gunzip);
        source
    }

    fn open(mut bytes: Bytes<'a>) -> Result<Self, Error> {
        let mut magic = Vec::with_capacity(MAGIC);
        let read = bytes.by_ref().take(MAGIC as u64).read_to_end(&mut magic)?;
        // A terminal would wait for more if it were read again after its end.
        let rest: Bytes<'_> = if read < MAGIC { Box::new(io::empty()) } else { bytes };
        let unread: Bytes<'_> = Box::new(Cursor::new(magic.clone()).chain(rest));
        Ok(Self { magic, unread: Some(unread), ..Self::default() })
    }

    /// The content without one more layer of gzip, after `undone` others.
    #[cfg(feature = "gzip")]
    fn gunzip(mut self, undone: usize) -> Result<Self, Error> {
        match self.unread.take_if(|_| self.magic.starts_with(GZIP)) {
            None => Ok(self),
            Some(_) if undone == MAX_GZIP_LAYERS => {
                Err(Error::new(format!("the input is compressed more than {undone} times over")))
            }
            Some(packed) => Self::open(Box::new(super::gzip::Members::new(packed))),
        }
    }

    pub(super) fn set_encoding(&mut self, label: &str) -> Result<(), Error> {
        let unknown = || {
            Error::new(format!("there is no encoding {}", quote(label)))
                .with_help("usual ones are windows-1251, koi8-r, ibm866, windows-1252 and utf-16le")
        };
        self.encoding =
            Some(Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown)?);
        Ok(())
    }

    pub(super) fn take_bytes(&mut self) -> Result<Vec<u8>, Error> {
        let mut content = Vec::new();
        if let Some(bytes) = self.unread.take() {
            bytes.take(MAX_RECORD as u64 + 1).read_to_end(&mut content)?;
        }
        if content.len() > MAX_RECORD { Err(too_large()) } else { Ok(content) }
    }

    /// The content as UTF-8, the first time that it is asked for.
    pub(super) fn take_text(&mut self) -> Result<Option<Bytes<'a>>, Error> {
        #[cfg(feature = "spreadsheets")]
        if self.unread.is_some() && self.magic.starts_with(ZIP) {
            let table = super::sheet::as_csv(&self.take_bytes()?, self.sheet.as_deref())?;
            return Ok(Some(Box::new(Cursor::new(table))));
        }
        let Some(bytes) = self.unread.take() else { return Ok(None) };
        #[cfg(feature = "npy")]
        if self.magic.starts_with(NPY) {
            return Ok(Some(Box::new(Cursor::new(super::npy::as_literal(bytes)?))));
        }
        if let Some((_, what, help)) = NOT_TEXT.iter().find(|it| self.magic.starts_with(it.0)) {
            return Err(Error::new(format!("the input is {what}")).with_help(help));
        }
        if self.magic.contains(&0)
            && self.encoding.is_none()
            && Encoding::for_bom(&self.magic).is_none()
        {
            let help = phrase!["if it is UTF-16, pass ", Setting::named("encoding").to("utf-16le")];
            return Err(Error::new("the input is binary data, not text").advising(help));
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(self.encoding).bom_override(true).strip_bom(true);
        Ok(Some(Box::new(decoder.build(bytes))))
    }
}
