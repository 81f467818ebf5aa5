//! Undoing a word processor's curly quotes.

const OPENING: [char; 3] = ['“', '„', '«'];
const CLOSING: [char; 2] = ['”', '»'];

/// `text` with curly quotes made straight, except apostrophes and quotes within a quoted string.
pub(super) fn straighten(text: &str) -> String {
    let mut straight = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        // An escaped quote opens nothing, and a line of them would be searched once for each.
        let opens = c == '"' && !straight.ends_with('\\');
        if let Some(string) = opens.then(|| sound_string(rest)).flatten() {
            straight.push_str(string);
            rest = &rest[string.len()..];
            continue;
        }
        let in_word = || {
            straight.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)
        };
        straight.push(match c {
            '‘' | '’' if !in_word() => '\'',
            _ if OPENING.contains(&c) || CLOSING.contains(&c) => '"',
            _ => c,
        });
        rest = after;
    }
    straight
}

/// The straight-quoted string that `text` starts with, if any curly quotes in it come in pairs.
fn sound_string(text: &str) -> Option<&str> {
    let (mut open, mut escaped) = (false, false);
    for (at, c) in text.char_indices().skip(1) {
        match c {
            '\n' => return None,
            '"' if !escaped => return (!open).then(|| &text[..=at]),
            _ if CLOSING.contains(&c) && !open => return None,
            _ if OPENING.contains(&c) || CLOSING.contains(&c) => open = !open,
            _ => {}
        }
        escaped = c == '\\' && !escaped;
    }
    None
}
