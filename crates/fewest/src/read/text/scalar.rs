//! Numbers and missing values, as programs and spreadsheets write them.

const NULLS: [&str; 6] = ["null", "none", "nan", "nil", "<na>", "undefined"];
const INFINITIES: [&str; 8] =
    ["inf", "infinity", "∞", "math.inf", "np.inf", "numpy.inf", "int_max", "integer.max_value"];

/// What English and Russian spreadsheets show for a formula that failed.
const ERRORS: &str = "#N/A #VALUE! #REF! #DIV/0! #NUM! #NAME? #NULL! #SPILL! #CALC! #ERROR! \
                      #Н/Д #ЗНАЧ! #ССЫЛКА! #ДЕЛ/0! #ЧИСЛО! #ИМЯ? #ПУСТО!";

/// Whether `text` is `null`, `None`, `NaN` or the like, in any letter case.
#[inline]
pub(crate) fn is_null(text: &str) -> bool {
    // Each ends in a letter or `>`, as few names of a large graph do.
    if text.ends_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let word = text.strip_prefix("np.").unwrap_or(text);
    NULLS.iter().any(|null| word.eq_ignore_ascii_case(null))
}

/// Whether `text` is `inf`, `Infinity`, `math.inf` or the like.
pub(crate) fn is_infinite(text: &str) -> bool {
    let word = text.strip_prefix('+').unwrap_or(text);
    INFINITIES.iter().any(|infinity| word.eq_ignore_ascii_case(infinity))
}

/// `true` or `false` in any letter case, or as a Russian spreadsheet has them.
pub(crate) fn truth(text: &str) -> Option<bool> {
    let is = |english, russian| text.eq_ignore_ascii_case(english) || text == russian;
    if is("true", "ИСТИНА") { Some(true) } else { is("false", "ЛОЖЬ").then_some(false) }
}

/// Whether `text` is a value that is spelt in letters.
pub(crate) fn is_keyword(text: &str) -> bool {
    is_null(text) || is_infinite(text) || truth(text).is_some()
}

/// Whether `text` starts with a spreadsheet's error, such as `#N/A`.
pub(crate) fn starts_with_error(text: &str) -> bool {
    text.starts_with('#') && ERRORS.split(' ').any(|error| text.starts_with(error))
}

/// The whole number that `text` is exactly: `3`, `+3`, `−3`, `3.`, `3.0` or `3.000e+00`.
pub(crate) fn whole(text: &str) -> Option<i64> {
    text.parse().ok().or_else(|| {
        let (sign, unsigned) = match text.strip_prefix(['-', '−']) {
            Some(unsigned) => (-1, unsigned),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let point = integer.len().checked_add_signed(exponent.parse::<i8>().ok()?.into())?;
        let mut digits = integer.chars().chain(fraction.chars());
        let mut value = 0_i64;
        for _ in 0..point {
            let digit = digits.next().unwrap_or('0').to_digit(10)?;
            value = value.checked_mul(10)?.checked_add(digit.into())?;
        }
        (!integer.is_empty() && digits.all(|digit| digit == '0')).then_some(sign * value)
    })
}

#[cfg(test)]
mod tests {
    use super::whole;

    #[test]
    fn a_whole_number_is_read_exactly_or_not_at_all() {
        let same = ["12", "+12", "12.", "12.00", "1.200000000000000000e+01", "120e-1"];
        assert_eq!(same.map(whole), [Some(12); 6]);
        assert_eq!(
            ["−3", "9007199254740993.0"].map(whole),
            [Some(-3), Some(9_007_199_254_740_993)]
        );
        assert_eq!(["1.5", "1e-1", "", ".", "e1", "1e99", "1.0x", "--1"].map(whole), [None; 8]);
    }
}
