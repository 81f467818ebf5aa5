//! Rust. As on LeetCode, arithmetic wraps.

use fewest::Error;

use super::{Build, Launch};
use crate::stress::entry::Entry;

const COPY: &str = "solution.rs";
const FLAGS: &[&str] = &[
    "--edition=2021",
    "-Copt-level=1",
    "--cap-lints=allow",
    "--error-format=short",
    "-oprogram.exe",
];

pub(super) fn build(build: &Build) -> Result<Launch, Error> {
    let mut source = build.source.to_owned();
    if let Some(entry) = &build.entry {
        source += "\nuse crate::provided::*; include!(\"call.rs\");\n";
        build.write("call.rs", &call(entry))?;
        build.write("driver.rs", include_str!("../drivers/driver.rs"))?;
    }
    build.write(COPY, &source)?;
    let root = if build.entry.is_some() { "driver.rs" } else { COPY };
    build.compile("rustc", &[FLAGS, &[root]].concat(), COPY)?;
    Ok(build.launch_compiled(COPY))
}

/// A function that reads the arguments, and returns the answer as JSON.
fn call(entry: &Entry) -> String {
    let signature = entry.problem.signature();
    let owner = entry.function.owner.map(|owner| format!("{owner}::")).unwrap_or_default();
    let function = format!("{owner}{}", entry.function.name);
    let arguments = vec!["crate::argument()"; signature.parameters.len()].join(", ");
    let answer = match signature.returns {
        Some(_) => format!("{function}({arguments})"),
        None => format!("{{ let mut board = {arguments}; {function}(&mut board); board }}"),
    };
    format!("pub(crate) fn fewest_call() -> String {{ crate::Value::json(&{answer}) }}\n")
}
