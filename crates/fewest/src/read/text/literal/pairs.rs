//! The bulk of a long list of cells or edges, `[1,1],[2,1],...`, passed over without the grammar.

/// The bytes of the pairs of whole numbers that `text` starts with, each with the comma after it.
pub(super) fn length_at(text: &[u8]) -> usize {
    let mut rest = text;
    while let Some(after) = after_pair(rest) {
        rest = after;
    }
    text.len() - rest.len()
}

#[inline(always)]
fn after_pair(text: &[u8]) -> Option<&[u8]> {
    let second = after_comma(after_number(text.strip_prefix(b"[")?)?)?;
    after_comma(after_number(second)?.strip_prefix(b"]")?)
}

#[inline(always)]
fn after_number(text: &[u8]) -> Option<&[u8]> {
    let digits = text.iter().position(|byte| !byte.is_ascii_digit())?;
    (digits > 0).then(|| &text[digits..])
}

#[inline(always)]
fn after_comma(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b',', b' ', rest @ ..] | [b',', rest @ ..] => Some(rest),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::scan::Scanner;

    #[test]
    fn a_list_of_pairs_is_scanned_as_the_grammar_alone_scans_it() {
        let mut rng = fastrand::Rng::with_seed(12);
        let odd = ["[1,2]", "[1,2] ", "[1,],", "[,2],", "[1 2],", "[1,2,3],", "[1,2", ",", "7,"];
        let end = |text: &str| match Scanner::new(text).value(&mut |_, _| {}) {
            Ok((raw, _)) => Ok(text.len() - raw.len()),
            Err(fault) => Err(text.len() - fault.at),
        };
        for _ in 0..3000 {
            let mut item = || match rng.u8(..8) {
                0 => odd[rng.usize(..odd.len())],
                choice => ["[10,2],", "[0, 345], "][usize::from(choice % 2)],
            };
            let items: String = (0..6).map(|_| item()).collect();
            // A space before the first item keeps the shortcut out.
            assert_eq!(
                end(&format!("[{items}[3,4]]")),
                end(&format!("[ {items}[3,4]]")),
                "{items}"
            );
        }
    }
}
