//! From a source file to something that runs: a file for each language, and a table of them.
//!
//! The source is copied into a scratch folder. Whatever goes before it is put on its first line, so
//! a compiler's line numbers are the user's own.

mod build;
mod cpp;
mod go;
mod java;
mod launch;
mod node;
mod python;
mod rust;

use std::path::Path;
use std::time::Duration;

use fewest::Error;

pub(super) use build::Build;
pub(super) use launch::Launch;

use super::outline::{Outline, Syntax};

/// The time for a compiler to end, or for a runtime to start.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

/// Endings that are known not to be Python's, of languages that have no toolchain here.
const OTHER_ENDINGS: &[&str] =
    &["c", "class", "cs", "dart", "exe", "hs", "jar", "kt", "pas", "php", "rb", "scala", "swift"];

pub(super) struct Toolchain {
    endings: &'static [&'static str],
    pub(super) syntax: Syntax,
    /// What must be installed, and its package on Debian.
    needs: (&'static str, &'static str),
    pub(super) build: fn(&Build) -> Result<Launch, Error>,
    /// The method that takes item 0 out of an array, and a type on which it is quick.
    shifts: Option<(&'static str, &'static str)>,
}

/// The first is for standard input, and for a file whose ending says nothing.
const TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        endings: &["py"],
        syntax: Syntax::Python,
        needs: ("Python 3.9+", "python3"),
        build: python::build,
        shifts: Some(("pop", "SortedList")),
    },
    Toolchain {
        endings: &["cpp", "cc", "cxx", "c++"],
        syntax: Syntax::Braces,
        needs: ("GCC 11+ / Clang 13+", "g++"),
        build: cpp::build,
        shifts: None,
    },
    Toolchain {
        endings: &["java"],
        syntax: Syntax::Braces,
        needs: ("JDK 11+", "default-jdk-headless"),
        build: java::build,
        shifts: Some(("remove", "LinkedList")),
    },
    Toolchain {
        endings: &["js", "cjs"],
        syntax: Syntax::Braces,
        needs: ("Node.js 18+", "nodejs"),
        build: node::build_javascript,
        shifts: None,
    },
    Toolchain {
        endings: &["ts"],
        syntax: Syntax::Braces,
        needs: ("Node.js 18+, TypeScript 4.8+", "node-typescript"),
        build: node::build_typescript,
        shifts: None,
    },
    Toolchain {
        endings: &["rs"],
        syntax: Syntax::Rust,
        needs: ("Rust 1.62+", "rustc"),
        build: rust::build,
        shifts: Some(("remove", "VecDeque")),
    },
    Toolchain {
        endings: &["go"],
        syntax: Syntax::Braces,
        needs: ("Go 1.18+", "golang-go"),
        build: go::build,
        shifts: None,
    },
];

impl Toolchain {
    /// The one whose ending `path` has.
    pub(super) fn by_ending(path: &Path) -> Option<&'static Self> {
        TOOLCHAINS.iter().find(|toolchain| has_ending(path, toolchain.endings))
    }

    /// The one for a file that was named, unless it is plainly in some other language.
    pub(super) fn of(path: &Path) -> Option<&'static Self> {
        Self::by_ending(path).or(TOOLCHAINS.first().filter(|_| !has_ending(path, OTHER_ENDINGS)))
    }

    /// `.py, .cpp, ...`
    pub(super) fn endings() -> String {
        let endings = TOOLCHAINS.iter().map(|toolchain| format!(".{}", toolchain.endings[0]));
        endings.collect::<Vec<_>>().join(", ")
    }

    /// The first line that uses an array as a queue.
    pub(super) fn shifting_line(&self, outline: &Outline) -> Option<u64> {
        let (method, excuse) = self.shifts?;
        let line = outline.find(&[".", method, "(", "0", ")"]).next()?.line;
        outline.find(&[excuse]).next().is_none().then_some(line)
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|its| endings.iter().any(|ending| its.eq_ignore_ascii_case(ending)))
}
