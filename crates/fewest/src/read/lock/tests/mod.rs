mod pasted;

use super::*;
use crate::read::record::Id;
use crate::read::testing::{as_windows_saves, no_token_is_lost, puzzles};

fn records(text: &str) -> Vec<Record<Lock>> {
    match Reader::new(Input::new(text.as_bytes()).unwrap(), &ReadOptions::default()) {
        Ok(reader) => reader.collect(),
        Err(error) => vec![Record::failed(error)],
    }
}

fn locks(text: &str) -> Vec<Result<Lock, String>> {
    records(text)
        .into_iter()
        .map(|record| record.puzzle.map_err(|error| error.to_string()))
        .collect()
}

fn fault(text: &str) -> String {
    locks(text).into_iter().find_map(Result::err).unwrap_or_else(|| panic!("no fault in {text:?}"))
}

fn example() -> Result<Lock, String> {
    Ok(Lock::parse(["0201", "0101"], "0202").unwrap())
}

#[test]
fn one_lock_is_read_from_every_form() {
    for text in [
        r#"Input: deadends = ["0201","0101"], target = "0202""#,
        "**Input:** `deadends = [\"0201\",\"0101\"], target = \"0202\"`\n**Output:** 6\n",
        "```python\ndeadends: List[str] = ['0201', '0101']\ntarget: str = '0202'\n```",
        "Пример 1:\nВвод: тупики = [«0201», «0101»], цель = «0202»\nВывод: 6\nОбъяснение: здесь target = \"0202\".",
        "deadends =\n[\"0201\",\"0101\"]\ntarget =\n\"0202\"\n",
        "char *deadends[2] = {\"0201\", \"0101\"};\nchar *target = \"0202\";\n",
        "TARGET = 0202, DEADENDS = [0201, 0101]",
        "deadends = 0201, 0101\ntarget = 0202\n",
        "target=0202, deadends=[0201,0101]",
        "deadends: [\"0201\", \"0101\"]\ntarget: \"0202\"\n",
        "  [\"0201\",\"0101\"]\n\n  \"0202\"\n",
        "[\"0201\",\"0101\"], \"0202\"",
        "752. Open the Lock\n[Medium]\n1 <= deadends.length <= 500\ntarget.length == 4\n[\"0201\",\"0101\"]\n0202\n",
        "def openLock(self, deadends, target):\n    pass\nopenLock(deadends={'0201', '0101'}, target='0202')\n",
        r#"{"note": "“a”, b", "Target": "0202", "deadends": ["0201", "0101"], "start": null}"#,
        r#"{"verdict": "failed", "input": {"deadends": ["0201", "0101"], "target": "0202"}}"#,
        "[\n  {\n    \"deadends\": [\"0201\",\n \"0101\"],\n    \"target\": \"0202\"\n  }\n]\n",
        "My locks;;\n\nid;Target;Deadends;\n1;0202;0201,0101;\n;;;\n",
        "deadends,target\n\"['0201', '0101']\",=\"0202\"\n",
        "deadends\ttarget\n\"0201\n0101\"\t0202\n",
        "deadends,target,time (ms)\n0201 0101,0202,4\n",
        "deadends1 = ['0201', '0101']\ntarget1 = '0202'\n",
        "ТУПИКИ = ['0201', '0101'], Цель = '0202'\n",
        "0201 0101,0202\n",
        "0202;0201 0101\n",
        "deadends, target = ['0201', '0101'], '0202'\n",
        "(target, deadends) = ('0202', ['0201', '0101'])\n",
        "So, deadends = ['0201', '0101']\nand, target = '0202'\n",
        "[25.12.2026 12:01] Иван: deadends = ['0201', '0101']\n[12:02 PM] Иван: target = '0202'",
        "var deadends = List.of(\"0201\", \"0101\");\nString target = \"0202\";\n",
        "openLock(arrayOf(\"0201\", \"0101\"), \"0202\")\n",
        "deadends := []string{\"0201\", \"0101\"}\ntarget := \"0202\"\n",
    ] {
        assert_eq!(locks(text), [example()], "{text}");
    }
}

#[test]
fn a_record_keeps_its_line_id_and_pasted_output() {
    let pasted = records("Example 1:\n\nInput: deadends = [], target = \"0001\"\nOutput:\n1\n");
    assert_eq!((pasted[0].line, pasted[0].output.as_deref()), (3, Some("1")));
    let json = records(
        "\n{\"id\":7,\"deadends\":[],\"target\":\"1\"}\n{\"id\":\"7\",\"deadends\":[],\"target\":\"1\"}",
    );
    let found: Vec<_> = json.into_iter().map(|record| (record.line, record.id.unwrap())).collect();
    assert_eq!(found, [(2, Id::Number(7)), (3, Id::Text("7".to_owned()))]);
}

#[test]
fn a_broken_record_costs_no_other() {
    let json = r#"{"deadends": ["0201", "0101"], "target": "0202"}"#;
    let pasted = r#"Input: deadends = ["0201", "0101"], target = "0202""#;
    for (good, shortest) in [(json, 1), (pasted, "Input: deadends = [".len())] {
        for cut in shortest..good.len() {
            let read = locks(&format!("{good}\n{}\n{good}\n{good}\n", &good[..cut]));
            assert!(
                read[1].as_ref().is_err_and(|error| error.starts_with("line 2")),
                "{cut}: {read:?}"
            );
            assert_eq!(
                [&read[..1], &read[2..]].concat(),
                [example(), example(), example()],
                "{cut}"
            );
        }
    }
    assert_eq!(
        locks(&format!("{json}\noops\n{json}\n")).iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, false, true]
    );
}

#[test]
fn faults_are_named() {
    for (text, expected) in [
        (r#"{"deadend": ["0001"], "target": "0003"}"#, "rename that to `deadends`"),
        (r#"deadends = ["0001"], traget = "0003""#, "it has `traget`"),
        (r#"{"target": "0003"}"#, "no `deadends`"),
        (r#"{"deadends": [], "target": "0003", "target": "0004"}"#, "`target` twice"),
        ("{\"deadends\": [\n\"0001\",\n\"001\"], \"target\": \"0003\"}", "line 3: `001`"),
        (r#"{"deadends": [["0001"]], "target": "0003"}"#, "expected a code"),
        (r#"[{"deadends": [], "target": "0003"},"#, "never closed"),
        ("deadend,target\n0001,0003\n", "rename `deadend`"),
        ("deadends,target\n0001,0002,0003\n", "3 fields"),
        ("0001,0002,0003\n", "no header"),
        ("just words\n", "no lock"),
    ] {
        assert!(fault(text).contains(expected), "{text}: {}", fault(text));
    }
}

#[test]
fn any_white_space_may_stand_in_a_list_of_cases() {
    let json = r#"{"deadends": ["0201", "0101"], "target": "0202"}"#;
    for space in ['\x0b', '\x0c', '\x1a', '\u{a0}'] {
        assert_eq!(locks(&format!("[{json},{space}\n{json}{space}]")), [example(), example()]);
        assert!(fault(&format!("[{json},{space}")).contains("never closed"));
    }
}

#[test]
fn stripped_zeros_are_never_taken_for_a_shorter_lock() {
    for text in [
        "deadends,target\n0201 0101,202\n",
        "deadends,target\n101,202\n",
        "deadends,target\n,202.0\n",
        r#"{"deadends": [], "target": 202}"#,
        r#"{"deadends": [], "target": 202, "slots": 10}"#,
        r#"{"deadends": [202], "target": "0101"}"#,
    ] {
        assert!(fault(text).contains("leading zeros"), "{text}: {}", fault(text));
    }
    assert!(locks("deadends,target\n001,202\n")[0].is_ok());
}

#[test]
fn written_locks_read_back_across_block_boundaries() {
    let mut random = fastrand::Rng::with_seed(3);
    type Write = fn(&[String], &str, &str, &[usize]) -> String;
    let forms: [(&str, &str, Write); 6] = [
        ("{\"cases\": [\n", "], \"n\": 1}", |d, t, s, n| {
            format!("{{\"deadends\":{d:?},\"target\":{t:?},\"start\":{s:?},\"slots\":{n:?}}},\n")
        }),
        ("", "", |d, t, s, n| {
            format!("assert openLock(\n{d:?},\n{t:?},\nstart={s:?},\nslots={n:?}\n) == 1\n")
        }),
        ("", "", |d, t, s, n| {
            format!("{{\"deadends\":{d:?},\"target\":{t:?},\"start\":{s:?},\"slots\":{n:?}}}\n")
        }),
        ("[\n", "]", |d, t, s, n| {
            format!(
                " {{\"deadends\": {d:#?},\n \"target\": {t:?}, \"start\": {s:?}, \"slots\": {n:?}}},\n"
            )
        }),
        ("", "", |d, t, s, n| {
            format!(
                "Input: deadends =\n{d:?}, target = {t:?}, start = {s:?}, slots = {n:?}\nOutput: 1\n"
            )
        }),
        ("deadends;target;start;slots\n", "", |d, t, s, n| {
            format!("{};{t};{s};{n:?}\r\n", d.join(" "))
        }),
    ];
    for (opening, closing, write) in forms {
        let (mut text, mut expected) = (opening.to_owned(), Vec::new());
        while text.len() < 600_000 {
            let slots: Vec<_> = (0..random.usize(2..9)).map(|_| random.usize(2..=36)).collect();
            let count = random.usize(2..40);
            let code = |_| slots.iter().map(|&slots| random.digit(slots as u32)).collect();
            let codes: Vec<String> = (0..count).map(code).collect();
            text += &write(&codes[2..], &codes[0], &codes[1], &slots);
            expected.push(Ok(
                Lock::parse_with(&codes[2..], &codes[0], Some(&codes[1]), &slots).unwrap()
            ));
        }
        let read = locks(&(text + closing));
        assert_eq!(read.len(), expected.len());
        assert_eq!(read.iter().zip(&expected).find(|(read, written)| read != written), None);
    }
}

const PASTED: &str = r#"deadends = ["0201", "0101"], target = "0202""#;
const OBJECT: &str = r#"{"deadends": ["0201", "0101"], "target": "0202"}"#;
const TEST_BOX: &str = "[\"0201\", \"0101\"]\n\"0202\"";

#[test]
fn a_row_that_looks_like_a_comment_keeps_its_place() {
    let table = "id,deadends,target\n#1,0201 0101,0202\n# a remark, with, commas\n#N/A\n//2,0201 0101,0202\n";
    let read = locks(table);
    assert!(read.len() == 3 && read[0] == example() && read[1].is_err() && read[2] == example());
}

#[test]
fn what_pandas_writes_is_read() {
    for text in [
        ",deadends,target\n0,\"['0201', '0101']\",0202\n",
        r#"{"deadends":{"0":["0201","0101"]},"target":{"0":"0202"}}"#,
        r#"{"deadends":{"0":"0201 0101"},"target":{"0":"0202"}}"#,
        "\"['0201', '0101']\",0202\n",
        r#"{"0":{"deadends":["0201","0101"],"target":"0202"}}"#,
        r#"{"columns":["deadends","target"],"index":[0],"data":[[["0201","0101"],"0202"]]}"#,
        "{'deadends': [['0201', '0101']], 'target': ['0202']}",
        "       deadends target\n0  [0201, 0101]   0202\n",
        "    deadends target\n[0201, 0101]   0202\n",
        "|    | deadends | target |\n|---:|:---|---:|\n|  0 | ['0201', '0101'] | 0202 |\n",
    ] {
        assert_eq!(locks(text), [example()], "{text}");
    }
}

#[test]
fn no_token_of_any_format_is_lost() {
    let read = |text: &str| {
        puzzles(Reader::new(Input::new(text.as_bytes()).unwrap(), &ReadOptions::default()))
    };
    for (marked, joint) in [
        ("Input: deadends = [\"‹0201›\", \"‹0101›\"], target = \"‹0202›\"\nOutput: 6\n", "\", \""),
        ("deadends: ‹0201›, ‹0101›\ntarget: ‹0202›\nstart: ‹0003›\n", " "),
        ("[‹'0201'›,‹'0101'›]\n‹'0202'›\n[‹'0301'›]\n‹'0203'›\n", ","),
        ("assert openLock([‹'0201'›], ‹'0202'›) == 4\n", ", "),
        (
            "{\"deadends\":[\"‹0201›\"],\"target\":\"‹0202›\"}\n{\"deadends\":[],\"target\":\"‹0009›\"}\n",
            "\",\"",
        ),
        ("deadends,target\n‹0201› ‹0101›,‹0202›\n‹0301›,‹0009›\n", " "),
        ("deadends;target\n‹0201›;‹0202›\n", ";"),
        ("‹0201› ‹0101›,‹0202›\n‹0301›,‹0009›\n", ","),
        ("       deadends target\n0  [‹0201›, ‹0101›]   ‹0202›\n", ", "),
    ] {
        no_token_is_lost(marked, &["0777", "77", "#N/A", "07x7"], joint, read);
    }
}

#[test]
fn a_file_that_windows_saved_reads_the_same() {
    for text in [
        format!("Пример:\n{PASTED}\nВывод: 6\n"),
        format!("{OBJECT}\n"),
        "deadends,target\n\"0201\n0101\",0202\n".into(),
    ] {
        for (change, bytes) in as_windows_saves(&text) {
            let read =
                puzzles(Reader::new(Input::new(&bytes[..]).unwrap(), &ReadOptions::default()));
            assert_eq!(read, [Ok(example().unwrap())], "{change}: {text}");
        }
    }
}

#[test]
fn only_data_must_be_valid_text() {
    let read =
        |bytes: &[u8]| puzzles(Reader::new(Input::new(bytes).unwrap(), &ReadOptions::default()));
    assert!(
        read(b"\xc7\xe0\xec\xee\xea 1\ndeadends = [] # \xed\xe5\xf2\ntarget = '0202'")[0].is_ok()
    );
    for bytes in [
        &b"deadends = [], \xf6\xe5\xeb\xfc = '0202'"[..],
        b"id,deadends,target\n\xc8,,0202",
        b"\xf2;\xf6\n",
    ] {
        assert!(
            read(bytes)[0].as_ref().unwrap_err().to_string().contains("encoding = windows-1251")
        );
    }
}
