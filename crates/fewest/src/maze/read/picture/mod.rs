//! Mazes in PNG and JPEG pictures.

use super::ReadOptions;
use super::plan::Plan;
use crate::Error;

pub(super) fn read(_: &[u8], _: &ReadOptions) -> Result<Plan, Error> {
    Err(Error::new("the input is a picture").with_help("build fewest with its `pictures` feature"))
}
