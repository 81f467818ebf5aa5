//! Go. LeetCode supplies the `package` line, and imports each standard package that is used.

use fewest::Error;

use super::{Build, Launch};
use crate::stress::entry::Entry;

const COPY: &str = "solution.go";
/// Each package, with something in it. Naming that keeps the import from being unused, if what
/// looked like the package is a variable.
const PACKAGES: &[(&str, &str)] = &[
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("reflect", "DeepEqual"),
    ("regexp", "Compile"),
    ("slices", "Sort[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsDigit"),
];

pub(super) fn build(build: &Build) -> Result<Launch, Error> {
    let mut words = vec!["build", "-o", "program.exe", COPY];
    match &build.entry {
        Some(entry) => {
            build.write(COPY, &with_imports(build))?;
            build.write("call.go", &call(build, entry))?;
            build.write("driver.go", include_str!("../drivers/driver.go"))?;
            words.extend(["call.go", "driver.go"]);
        }
        None => build.write(COPY, build.source)?,
    }
    build.compile("go", &words, COPY)?;
    Ok(build.launch_compiled(COPY))
}

/// Whether the solution has a `name` of its own at the top level.
fn declares(build: &Build, name: &str) -> bool {
    let keywords = ["func", "type", "var", "const"];
    keywords
        .iter()
        .any(|keyword| build.outline.find(&[keyword, name]).any(|token| token.depth == 0))
}

fn with_imports(build: &Build) -> String {
    let (mut opening, mut uses) = ("package main; ".to_owned(), String::new());
    for (path, member) in PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_used = build.outline.find(&[name, "."]).next().is_some();
        if is_used && !declares(build, name) && !build.source.contains(&format!("\"{path}\"")) {
            opening += &format!("import \"{path}\"; ");
            uses += &format!("var _ = {name}.{member}\n");
        }
    }
    opening + &build.without_package() + &uses
}

/// What the driver needs to know, and whatever the solution lacks to be a program.
fn call(build: &Build, entry: &Entry) -> String {
    let (signature, name) = (entry.problem.signature(), entry.function.name);
    let (parameters, is_in_place) = (signature.parameters.len(), signature.returns.is_none());
    let mut text = format!(
        "package main\nvar fewestEntry = {name}\n\
         const fewestParameters, fewestIsInPlace = {parameters}, {is_in_place}\n"
    );
    if !declares(build, "main") {
        text += "func main() {}\n";
    }
    // LeetCode's Go has these built in, and the Go that Debian ships does not.
    for (name, beats) in [("min", '<'), ("max", '>')] {
        if build.outline.find(&[name, "("]).next().is_some() && !declares(build, name) {
            text += &format!(
                "func {name}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | \
                 ~uint32 | ~uint64 | ~float32 | ~float64 | ~string](best T, rest ...T) T {{\n\
                 for _, next := range rest {{ if next {beats} best {{ best = next }} }}\nreturn best\n}}\n"
            );
        }
    }
    text
}
