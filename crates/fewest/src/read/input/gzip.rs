//! The members of a gzip file, joined as `gunzip` joins them.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

/// Unlike flate2's own reader of several members, this allows the zeros that `tar` and tape drives
/// pad a file with.
pub(super) struct Members<Packed>(Option<GzDecoder<BufReader<Packed>>>);

impl<Packed: Read> Members<Packed> {
    pub(super) fn new(bytes: Packed) -> Self {
        Self(Some(GzDecoder::new(BufReader::with_capacity(32 << 10, bytes))))
    }
}

impl<Packed: Read> Read for Members<Packed> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let explain = |error: io::Error| {
            io::Error::new(error.kind(), format!("the gzip data is damaged or cut short ({error})"))
        };
        while let Some(member) = &mut self.0 {
            let read = member.read(out).map_err(explain)?;
            if read > 0 || out.is_empty() {
                return Ok(read);
            }
            while member.get_mut().fill_buf()?.first() == Some(&0) {
                member.get_mut().consume(1);
            }
            let has_more = !member.get_ref().buffer().is_empty();
            self.0 = self.0.take().filter(|_| has_more).map(|it| GzDecoder::new(it.into_inner()));
        }
        Ok(0)
    }
}
