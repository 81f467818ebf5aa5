//! C++, by the compiler that `CXX` names, or else `c++`.

use fewest::Error;
use fewest::stress::Kind;

use super::{Build, Launch};
use crate::stress::entry::Entry;

const COPY: &str = "solution.cpp";
const HEADERS: &str = include_str!("../drivers/leetcode.h");
const FLAGS: &[&str] = &[
    "-std=c++2b",
    "-O1",
    "-o",
    "program.exe",
    // An index out of bounds is a crash that names itself, as it is on LeetCode.
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    // Ours stands in for <bits/stdc++.h> only where the compiler has none.
    "-idirafter",
    ".",
];

pub(super) fn build(build: &Build) -> Result<Launch, Error> {
    let compiler = std::env::var("CXX").unwrap_or_else(|_| "c++".to_owned());
    let home = build.home.to_string_lossy();
    let mut words: Vec<_> = FLAGS.iter().copied().chain(["-iquote", &home]).collect();
    build.write(COPY, build.source)?;
    build.write("bits/stdc++.h", HEADERS)?;
    if let Some(entry) = &build.entry {
        build.write("leetcode.h", HEADERS)?;
        build.write("call.h", &call(entry))?;
        build.write("driver.cpp", include_str!("../drivers/driver.cpp"))?;
        // A `main` may end without a return, even under the name that the driver gives it.
        words.extend(build.outline.main().is_none().then_some("-Werror=return-type"));
    }
    words.push(if build.entry.is_some() { "driver.cpp" } else { COPY });
    build.compile(&compiler, &words, COPY)?;
    Ok(build.launch_compiled(COPY))
}

/// Statements that read the arguments and leave the `answer`.
fn call(entry: &Entry) -> String {
    let signature = entry.problem.signature();
    let names: Vec<_> =
        (0..signature.parameters.len()).map(|nth| format!("argument_{nth}")).collect();
    let read = |(name, &(_, kind))| format!("{} {name}; fewest::read({name});\n", type_of(kind));
    let reading: String = names.iter().zip(signature.parameters).map(read).collect();
    let owner = entry.function.owner.map(|owner| format!("std::make_unique<::{owner}>()->"));
    let call =
        format!("{}{}({})", owner.unwrap_or("::".into()), entry.function.name, names.join(", "));
    match signature.returns {
        Some(_) => format!("{reading}auto answer = {call};\n"),
        None => format!("{reading}{call};\nauto& answer = {};\n", names[0]),
    }
}

fn type_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Truth => "bool",
        Kind::Number => "int",
        Kind::Numbers => "std::vector<int>",
        Kind::Grid => "std::vector<std::vector<int>>",
        Kind::Word => "std::string",
        Kind::Words => "std::vector<std::string>",
        Kind::Board => "std::vector<std::vector<char>>",
    }
}
