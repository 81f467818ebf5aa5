//! Files as Windows, spreadsheets and earlier versions of fewest save them.

use super::{boards, outcomes};
use crate::input::Input;
use crate::read::testing::{as_windows_saves, puzzles};
use crate::sudoku::{ReadOptions, Reader};

fn samples() -> impl Iterator<Item = String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples/sudoku"));
    folder.unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap())
}

#[test]
fn the_samples_are_the_same_as_windows_saves_them() {
    for text in samples() {
        let expected = boards(&text);
        assert!(expected.iter().all(Result::is_ok), "{expected:?}");
        for (change, bytes) in as_windows_saves(&text) {
            let reader =
                Input::new(&bytes[..]).and_then(|it| Reader::new(it, &ReadOptions::default()));
            assert_eq!(puzzles(reader), expected, "{change}:\n{text}");
        }
    }
}

#[test]
fn a_table_is_the_same_as_spreadsheets_save_it() {
    let table = samples().find(|text| text.starts_with("id,")).unwrap();
    let each_row = |write: fn(&str) -> String| table.lines().map(|row| write(row) + "\n").collect();
    for saved in [
        table.replace(',', "\t"),
        format!("sep=;\n{}", table.replace(',', ";")),
        format!("Boards for May,,\n,,\n{table},,\n,,\n"),
        each_row(|row| format!("\"{}\"", row.replace(',', "\",\""))),
        each_row(|row| format!("=\"{}\"", row.replace(',', "\",=\""))),
        each_row(|row| format!(",{row},,")),
        table.replace(',', ",\u{a0}"),
    ] {
        assert_eq!(boards(&saved), boards(&table), "{saved}");
    }
}

#[test]
fn what_version_1_wrote_is_read_whole() {
    for lines in [include_str!("version1/generated.txt"), include_str!("version1/generated-12.txt")]
    {
        assert_eq!(outcomes(lines), lines.lines().collect::<Vec<_>>());
    }
    let rows = include_str!("version1/generated.jsonl");
    let stated = |row: &str| {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        ["box", "puzzle"].map(|key| row[key].as_str().unwrap().to_owned())
    };
    let read =
        boards(rows).into_iter().flatten().map(|it| [it.shape().to_string(), it.to_string()]);
    assert!(read.eq(rows.lines().map(stated)));
    assert_eq!(outcomes(include_str!("version1/failing.txt")), [format!("{:.<81}", "1.......1")]);
}
