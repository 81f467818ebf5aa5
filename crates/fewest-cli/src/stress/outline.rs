//! Just enough reading of source code to know what it defines. The compiler judges the rest.

/// The lexical rules that tell the languages apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    Python,
    Braces,
    /// Braces, where a quote may also open a lifetime.
    Rust,
}

/// A word or a sign, outside comments and strings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) line: u64,
    column: usize,
    /// How many brackets of any kind are open around it. A bracket is outside itself.
    pub(super) depth: usize,
}

/// A function at the top level, or a method of a class that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Function<'a> {
    pub(super) owner: Option<&'a str>,
    pub(super) name: &'a str,
    /// How many it takes at most, not counting `self`.
    pub(super) parameters: usize,
}

pub(super) struct Outline<'a> {
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) functions: Vec<Function<'a>>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(source: &'a str, syntax: Syntax) -> Self {
        let tokens = tokens(source, syntax);
        let functions =
            if syntax == Syntax::Python { by_indent(&tokens) } else { by_braces(&tokens) };
        Self { tokens, functions }
    }

    /// The first token of each place where `words` stand in a row.
    pub(super) fn find(&self, words: &[&str]) -> impl Iterator<Item = &Token<'a>> {
        let matches = |row: &&[Token]| row.iter().map(|token| token.text).eq(words.iter().copied());
        self.tokens.windows(words.len()).filter(matches).map(|row| &row[0])
    }

    pub(super) fn main(&self) -> Option<&Function<'a>> {
        self.functions.iter().find(|function| function.name == "main")
    }
}

fn tokens(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut tokens, mut rest) = (Vec::new(), source);
    let (mut line, mut column, mut depth) = (1, 0, 0_usize);
    while let Some(first) = rest.chars().next() {
        let unread = unread(rest, syntax);
        let word = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
        let text;
        (text, rest) = rest.split_at(unread.unwrap_or(word.max(first.len_utf8())));
        if unread.is_none() && !first.is_whitespace() {
            depth = depth.saturating_sub(")]}".contains(first).into());
            tokens.push(Token { text, line, column, depth });
            depth += usize::from("([{".contains(first));
        }
        line += text.matches('\n').count() as u64;
        column = text.rfind('\n').map_or(column + text.len(), |end| text.len() - end - 1);
    }
    tokens
}

/// The length of the comment, string or directive that `text` starts with.
fn unread(text: &str, syntax: Syntax) -> Option<usize> {
    let spans: &[_] = match syntax {
        Syntax::Python => {
            &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
        }
        _ => &[("#", "\n"), ("//", "\n"), ("/*", "*/"), ("`", "`"), ("\"", "\""), ("'", "'")],
    };
    let (opening, closing) = spans.iter().find(|(opening, _)| text.starts_with(opening))?;
    let body = &text[opening.len()..];
    let is_character = body.starts_with('\\') || body.chars().nth(1) == Some('\'');
    if syntax == Syntax::Rust && *opening == "'" && !is_character {
        return None;
    }
    let (is_string, mut rest) = (opening == closing, body.char_indices());
    while let Some((place, c)) = rest.next() {
        // A quote that is never closed, as in a regular expression, spoils only its own line.
        if body[place..].starts_with(closing) || (c == '\n' && matches!(*closing, "\"" | "'")) {
            return Some(opening.len() + place + closing.len());
        }
        if c == '\\' && is_string {
            rest.next();
        }
    }
    Some(text.len())
}

fn by_indent<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    // The keyword and the name of each `class` and `def` that is open.
    let (mut functions, mut open) = (Vec::new(), Vec::<(Token, &str)>::new());
    for (place, &token) in tokens.iter().enumerate() {
        if token.depth > 0 || (place > 0 && tokens[place - 1].line == token.line) {
            continue;
        }
        open.retain(|(keyword, _)| keyword.column < token.column);
        let (Some(name), "class" | "def") = (tokens.get(place + 1), token.text) else { continue };
        let owner = match open[..] {
            [] => Some(None),
            [(Token { text: "class", .. }, owner)] => Some(Some(owner)),
            _ => None,
        };
        if let (Some(owner), "def") = (owner, token.text) {
            functions.push(Function {
                owner,
                name: name.text,
                parameters: parameters(&tokens[place..]),
            });
        }
        open.push((token, name.text));
    }
    functions
}

fn by_braces<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    const NOT_NAMES: &[&str] =
        &["if", "for", "while", "switch", "catch", "func", "function", "import"];
    let (mut functions, mut class) = (Vec::new(), None);
    for (place, token) in tokens.iter().enumerate() {
        let before = place.checked_sub(1).map_or("", |place| tokens[place].text);
        match (token.depth, before) {
            (0, "class" | "struct" | "impl") => class = Some(token.text),
            (0, "}" | ";" | ")") => class = None,
            _ => {}
        }
        let is_name = token.text.starts_with(|c: char| c.is_alphabetic() || c == '_');
        if !is_name
            || NOT_NAMES.contains(&token.text)
            || token.depth != usize::from(class.is_some())
        {
            continue;
        }
        let mut after = tokens[place + 1..].iter().filter(|later| later.depth <= token.depth);
        let mut after = after.by_ref().map(|later| later.text);
        let is_function = match (before, after.next()) {
            ("fn" | "func" | "function", _) => true,
            ("var" | "let" | "const", Some("=" | ":")) => {
                let stop = |word: &&str| {
                    ["function", ">", ";", "{", "new", "const", "let", "var"].contains(word)
                };
                matches!(after.find(stop), Some("function" | ">"))
            }
            ("." | "=" | "new" | "@" | ",", _) => false,
            (_, Some("(")) => {
                after.find(|word| ["{", ";", "=", "}", "("].contains(word)) == Some("{")
            }
            _ => false,
        };
        if is_function && class != Some(token.text) {
            let parameters = parameters(&tokens[place..]);
            functions.push(Function { owner: class, name: token.text, parameters });
        }
    }
    functions
}

/// The length of the first list in round brackets.
fn parameters(tokens: &[Token]) -> usize {
    let mut rest = tokens.iter().skip_while(|token| token.text != "(");
    let depth = rest.next().map_or(0, |bracket| bracket.depth + 1);
    let inside: Vec<_> = rest.take_while(|token| token.depth >= depth).collect();
    let items = inside.split(|token| token.text == "," && token.depth == depth);
    items.filter(|item| item.first().is_some_and(|token| token.text != "self")).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(source: &str, syntax: Syntax) -> String {
        let name =
            |it: &Function| format!("{}.{}/{}", it.owner.unwrap_or(""), it.name, it.parameters);
        Outline::of(source, syntax).functions.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn python_has_functions_and_methods_but_nothing_nested_or_quoted() {
        let source = "'''\ndef no(): pass'''\nclass S(object):\n  def a(self, x: Dict[int, int],\n y):\n    \
                      def inner(): pass\n  # def no()\n  def b(self): pass\ndef c(z): pass";
        assert_eq!(listed(source, Syntax::Python), "S.a/2 S.b/0 .c/1");
    }

    #[test]
    fn languages_with_braces_have_them_too() {
        for (source, expected) in [
            (
                "#define f(x) {\nclass S { int d[2]={0,1}; S() {} public: int a(int x) { if (x) {} } };\nint main() {}",
                "S.a/1 .main/0",
            ),
            (
                "public class S { int[] d = of(1); /* int no() {} */ int a(int x, int y) throws E { g(); } }",
                "S.a/2",
            ),
            (
                "const d = [1];\nvar a = function(x) { function no() {} };\nconst b = (x, y) => 1\nlog(a('{'))",
                ".a/1 .b/2",
            ),
            (
                "function a(x: number[][]): number {}\nclass S { b(x: string): boolean {} }",
                ".a/1 S.b/1",
            ),
            (
                "import (\"fmt\")\ntype q struct{ x int }\nfunc a(x, y int) int {}\nfunc main() {}",
                ".a/2 .main/0",
            ),
        ] {
            assert_eq!(listed(source, Syntax::Braces), expected, "{source}");
        }
        let rust = "struct S;\nimpl S { fn a<'a>(x: &'a str) -> char { '}' } pub fn b() {} }";
        assert_eq!(listed(rust, Syntax::Rust), "S.a/1 S.b/0");
    }
}
