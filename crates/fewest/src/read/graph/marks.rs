//! The decimal marks in a file's weights. `1,200` and `1.200` may each mean 1.2 or 1200.

use crate::Error;
use crate::setting::{Setting, phrase};

const REWRITE: &str = "write weights without thousands separators";

/// Which marks have come up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    decimal_point: bool,
    decimal_comma: bool,
    /// Those that could also set off thousands, unlike the ones in `1,5` and `0.125`.
    doubtful_comma: bool,
    doubtful_point: bool,
}

impl Marks {
    #[inline]
    pub(super) fn add(&mut self, weight: &str) {
        let Some(at) = weight.bytes().position(|byte| byte == b'.' || byte == b',') else { return };
        let could_group =
            (1..=3).contains(&at) && weight.len() == at + 4 && !weight.starts_with('0');
        match (weight.as_bytes()[at], could_group) {
            (b'.', false) => self.decimal_point = true,
            (b'.', true) => self.doubtful_point = true,
            (_, false) => self.decimal_comma = true,
            (_, true) => self.doubtful_comma = true,
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.decimal_point |= other.decimal_point;
        self.decimal_comma |= other.decimal_comma;
        self.doubtful_comma |= other.doubtful_comma;
        self.doubtful_point |= other.doubtful_point;
    }

    /// Every mark was read as a decimal one. Refuses that where it may be wrong.
    pub(super) fn check(self, is_format_named: bool) -> Result<(), Error> {
        let any_point = self.decimal_point || self.doubtful_point;
        if (self.doubtful_comma && any_point) || (self.doubtful_point && self.decimal_comma) {
            let message = "the weights have both points and commas, so one may set off thousands";
            return Err(Error::new(message).with_help(REWRITE));
        }
        if self.doubtful_comma && !self.decimal_comma && !is_format_named {
            let error = Error::new("a weight like 1,200 may mean 1.2 or 1200");
            let setting = Setting::named("input-format");
            return Err(error.advising(phrase![REWRITE, ", or for 1.2 name the ", setting]));
        }
        Ok(())
    }
}
