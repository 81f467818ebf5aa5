//! Files as other programs save them, and as the first version of fewest did.

use super::{assert_told_by_default, read_all};
use crate::maze::{Needs, ReadOptions};
use crate::read::testing::as_windows_saves;

const SAMPLES: [&str; 8] = [
    "Лабиринт 1\n#####\n#S#E#\n#   #\n#####\n",
    "2 3\n0 1 0\n0 0 0\n\n0;0\n1;0\n",
    "S;;\n#;#;\nE;;\n",
    "┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘\n",
    "|   | 0 | 1 |\n|---|---|---|\n| 0 | S | # |\n| 1 | . | E |\n",
    "Input: grid = [[0,1],\n [1,0]], k = 1\nOutput: 2\n",
    "id,maze\n1,S..##.....#.#..E\n",
    "type octile\nheight 2\nwidth 3\nmap\n..@\nT..\n",
];

#[test]
fn a_file_reads_the_same_as_windows_saves_it() {
    let options = ReadOptions { needs: Needs::Nothing, ..ReadOptions::default() };
    for text in SAMPLES {
        let mazes = read_all(text, &options);
        assert!(mazes.iter().all(Result::is_ok), "{text}: {mazes:?}");
        for (how, bytes) in as_windows_saves(text) {
            assert_eq!(read_all(bytes, &options), mazes, "{text} with {how}");
        }
    }
}

#[test]
fn a_matrix_reads_the_same_as_spreadsheets_and_pandas_save_it() {
    let texts = [
        "0;1;0;\n0;0;0;\n;;;\n",
        "0,0;1,0;0,0\n0,0;0,0;0,0\n",
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\"\n",
        "\"0,0\",\"1,0\",\"0,0\"\n\"0,0\",\"0,0\",\"0,0\"\n",
        "ЛОЖЬ;ИСТИНА;ЛОЖЬ\nЛОЖЬ;ЛОЖЬ;ЛОЖЬ\n",
        "Maze;;\n;;\n0;1;0\n0;0;0\n",
        "sep=;\n0;1;0\n0;0;0\n",
        "\t\t\t\n\t0\t1\t0\n\t0\t0\t0\n",
        "0\u{a0}1\u{a0}0\n0\u{a0}0\u{a0}0\n",
        "# made by savetxt\n0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 0.0e+00\n",
        "   0  1  2\n0  0  1  0\n1  0  0  0\n",
        ",left,middle,right\ntop,0,1,0\nlow,0,0,0\n",
        r#"{"0":{"0":0,"1":0},"1":{"0":1,"1":0},"2":{"0":0,"1":0}}"#,
        r#"{"columns":[0,1,2],"index":[0,1],"data":[[0,1,0],[0,0,0]]}"#,
        r#"[{"0":0,"1":1,"2":0},{"0":0,"1":0,"2":0}]"#,
    ];
    let matrix = read_all("0 1 0\n0 0 0", &ReadOptions::default());
    for text in texts {
        assert_eq!(read_all(text, &ReadOptions::default()), matrix, "{text}");
    }
}

#[test]
fn what_the_first_version_wrote_is_read() {
    assert_told_by_default(&[
        (include_str!("version1/generate.txt"), "10 / 6"),
        (include_str!("version1/generate.jsonl"), "10 / 6 / -1"),
        (include_str!("version1/row.txt"), "8 / 8"),
        (include_str!("version1/stress.txt"), "0"),
    ]);
}
