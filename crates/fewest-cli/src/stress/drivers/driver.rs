//! Calls a Rust solution. protocol.rs says how. The solution is
//! the module below, and ends with a function `fewest_call` that is written for each problem.

use std::io::{self, Write};
use std::iter::Peekable;
use std::str::Chars;

// The solution's own printing is checked by the compiler, and never done.
macro_rules! println {
    ($($words:tt)*) => { if false { std::println!($($words)*) } };
}
macro_rules! print {
    ($($words:tt)*) => { if false { std::print!($($words)*) } };
}

mod solution;

/// What the solution imports with `*`, so that anything of its own comes first.
mod provided {
    pub use std::collections::*;

    pub struct Solution;
}

trait Value: Sized {
    fn read(text: &mut Peekable<Chars>) -> Self;
    fn json(&self) -> String;
}

impl Value for i32 {
    fn read(text: &mut Peekable<Chars>) -> Self {
        let digits = std::iter::from_fn(|| text.next_if(char::is_ascii_digit)?.to_digit(10));
        digits.fold(0, |number, digit| 10 * number + digit as i32)
    }

    fn json(&self) -> String {
        self.to_string()
    }
}

impl Value for bool {
    fn read(text: &mut Peekable<Chars>) -> Self {
        text.eq("true".chars())
    }

    fn json(&self) -> String {
        self.to_string()
    }
}

impl Value for String {
    fn read(text: &mut Peekable<Chars>) -> Self {
        text.skip(1).take_while(|&letter| letter != '"').collect()
    }

    fn json(&self) -> String {
        let escapes: String = self.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect();
        format!("\"{escapes}\"")
    }
}

impl Value for char {
    fn read(text: &mut Peekable<Chars>) -> Self {
        String::read(text).remove(0)
    }

    fn json(&self) -> String {
        self.to_string().json()
    }
}

impl<Item: Value> Value for Vec<Item> {
    fn read(text: &mut Peekable<Chars>) -> Self {
        let mut items = Vec::new();
        // Each item follows the bracket or a comma.
        while text.next() != Some(']') && text.next_if_eq(&']').is_none() {
            items.push(Item::read(text));
        }
        items
    }

    fn json(&self) -> String {
        format!("[{}]", self.iter().map(Item::json).collect::<Vec<_>>().join(","))
    }
}

/// The next argument, of whatever type the solution takes.
fn argument<Wanted: Value>() -> Wanted {
    let Some(Ok(line)) = io::stdin().lines().next() else { std::process::exit(0) };
    Wanted::read(&mut line.chars().peekable())
}

fn main() -> io::Result<()> {
    std::panic::set_hook(Box::new(|panic| eprintln!("{panic}")));
    writeln!(io::stdout(), "\x1efewest{{}}")?;
    loop {
        let answer = solution::fewest_call();
        writeln!(io::stdout(), "\x1efewest{{\"answer\":{answer}}}")?;
    }
}
