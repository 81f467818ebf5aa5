//! `fewest graph verify`.

use crate::console::{Console, Stop};

#[derive(Debug, clap::Args)]
pub(crate) struct Verify {}

impl Verify {
    pub(crate) fn run(self, _: &mut Console) -> Result<(), Stop> {
        Err(fewest::Error::new("this verb is not built yet").into())
    }
}
