//! Each language other than Python. A missing compiler fails its test, and is named.

use crate::programs::{self, Program};
use crate::{Folder, common};

/// Tests the four programs of a language, and then `contest`, which prints 1 whatever it reads.
fn check(ending: &str, contest: &str) {
    let mut programs = programs::read("languages");
    programs.retain(|Program { name, .. }| name.ends_with(ending));
    let [right, _, crash, broken] = &programs::judge(&programs, &["stress", "-n", "30"])[..] else {
        panic!("there are four programs");
    };
    assert_eq!([&right["problem"], &right["cases"]], [37, 30]);
    // A failed assertion of the C++ library has a place only in the library.
    let place = if ending == ".cpp" { "size()".to_owned() } else { format!("crash{ending}:3") };
    assert!(crash["error"].as_str().unwrap().contains(&place), "{crash}");
    assert_eq!(broken["line"], 2, "{broken}");

    let folder = Folder::new();
    folder.write(&format!("whole{ending}"), contest);
    let run = folder.run(&format!("graph stress whole{ending} --stdin {{edges}} -n 1 --plain"));
    assert_eq!(run.out, "passed\n", "{run:?}");
}

#[test]
fn cpp_runs() {
    check(".cpp", "#include <cstdio>\nint main() { std::puts(\"1\"); }");
}

#[test]
fn java_runs() {
    check(
        ".java",
        "public class A { public static void main(String[] a) { System.out.print(1); } }",
    );
}

#[test]
fn javascript_runs() {
    check(".js", "#!/usr/bin/env node\nrequire('fs').readFileSync(0); console.log(1);");
}

#[test]
fn typescript_runs() {
    check(".ts", "import * as fs from 'fs'; fs.readFileSync(0); console.log(1 as number);");
}

#[test]
fn rust_runs() {
    check(".rs", "fn main() { println!(\"1\") }");
}

#[test]
fn go_runs() {
    check(".go", "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"1\") }");
}

#[test]
fn a_missing_compiler_is_named_with_its_package() {
    let folder = Folder::new();
    folder.write("s.go", "func isValidSudoku(board [][]byte) bool { return true }");
    let run = common::run(folder.command("stress s.go").env("PATH", folder.0.path()), "");
    assert!(run.code == 2 && run.err.contains("apt install golang-go"), "{run:?}");
}
