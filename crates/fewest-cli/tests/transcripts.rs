//! Runs every `console` block of the README and the docs, and compares what it prints.
//!
//! `$ ` starts a shell command and `> ` continues it. In the output, a line `...` stands for any
//! lines and `[..]` for any text. A page's commands share a scratch folder that holds `samples/`.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use snapbox::{Assert, Data};

/// How the README runs the command in a fresh clone.
const THROUGH_CARGO: &str = "cargo run -- ";

#[derive(Default)]
struct Exchange {
    line: usize,
    command: String,
    output: String,
}

fn exchanges(page: &str) -> Vec<Exchange> {
    let mut exchanges: Vec<Exchange> = Vec::new();
    let mut fence = None;
    for (line, text) in (1..).zip(page.lines()) {
        let ticks = text.len() - text.trim_start_matches('`').len();
        match (fence, exchanges.last_mut()) {
            (None, _) if ticks >= 3 => fence = Some((ticks, &text[ticks..] == "console")),
            (Some((opening, _)), _) if ticks >= opening && ticks == text.len() => fence = None,
            (Some((_, true)), _) if text.starts_with("$ ") => {
                exchanges.push(Exchange {
                    line,
                    command: text[2..].replace(THROUGH_CARGO, "fewest "),
                    ..Exchange::default()
                });
            }
            (Some((_, true)), Some(last))
                if last.output.is_empty() && (text == ">" || text.starts_with("> ")) =>
            {
                last.command += &format!("\n{}", text.get(2..).unwrap_or_default());
            }
            (Some((_, true)), last) => {
                last.expect("a console block starts with `$ `").output += &format!("{text}\n")
            }
            _ => {}
        }
    }
    exchanges
}

/// What is wrong with the transcripts of `page`, and how many there are.
fn check(page: &Path) -> (Vec<String>, usize) {
    let scratch = tempfile::tempdir().unwrap();
    let samples = common::root().join("samples");
    let copy = Command::new("cp").arg("-R").arg(samples).arg(scratch.path()).status();
    assert!(copy.unwrap().success());
    let binaries = Path::new(env!("CARGO_BIN_EXE_fewest")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());

    let exchanges = exchanges(&fs::read_to_string(page).unwrap());
    let faults = exchanges.iter().filter_map(|Exchange { line, command, output }| {
        let mut shell = Command::new("bash");
        shell
            .args(["-c", &format!("exec 2>&1\n{command}")])
            .current_dir(&scratch)
            .env("PATH", &search_path);
        shell.env("LC_ALL", "C.UTF-8").env("NO_COLOR", "1").env_remove("LANGUAGE");
        let printed = common::run(&mut shell, "").out;
        let same =
            Assert::new().normalize_paths(false).try_eq(None, trimmed(&printed), trimmed(output));
        same.err().map(|difference| format!("{}:{line}: {command}\n{difference}", page.display()))
    });
    (faults.collect(), exchanges.len())
}

/// `text` without the spaces that end its lines, which editors strip from the docs.
fn trimmed(text: &str) -> Data {
    let lines = text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]);
    Data::text(lines.collect::<String>())
}

fn pages() -> Vec<PathBuf> {
    let files = |folder| fs::read_dir(common::root().join(folder)).unwrap();
    files("docs")
        .chain(files("docs/formats"))
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([common::root().join("README.md")])
        .collect()
}

#[test]
fn the_docs_show_what_the_command_prints() {
    let (faults, counts): (Vec<_>, Vec<_>) = pages().iter().map(|page| check(page)).unzip();
    assert!(counts.iter().sum::<usize>() > 0, "no transcript was found");
    assert!(faults.concat().is_empty(), "{}", faults.concat().join("\n"));
}

#[test]
fn a_wrong_transcript_is_noticed() {
    let page = tempfile::NamedTempFile::new().unwrap();
    let transcript = |answer| {
        format!("```console\n$ fewest lock solve \\\n> --target 0009 --plain\n{answer}\n```\n")
    };
    fs::write(&page, transcript(1) + &transcript(9)).unwrap();
    let (faults, count) = check(page.path());
    assert_eq!((faults.len(), count), (1, 2));
}

/// The names by which GitHub links to the headings of `page`.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// Whether `link`, which stands on `page`, names a file that exists, and a heading that it has.
fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let file = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    file.exists() && (anchor.is_empty() || anchors(&file).iter().any(|known| known == anchor))
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).flat_map(|prose| prose.split('`').step_by(2));
        let links = prose.flat_map(|prose| prose.split("](").skip(1));
        for link in links.filter_map(|rest| rest.split(')').next()) {
            if !link.contains("://") && !leads_somewhere(&page, link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
