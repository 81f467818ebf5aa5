use super::*;
use crate::input::Id;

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
fn stripped_zeros_are_never_taken_for_a_shorter_lock() {
    for text in [
        "deadends,target\n0201 0101,202\n",
        "deadends,target\n101,202\n",
        "deadends,target\n,202.0\n",
        r#"{"deadends": [], "target": 202}"#,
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
    let forms: [(&str, &str, Write); 4] = [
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
fn the_talk_on_a_problem_s_page_makes_no_case() {
    for (above, below) in [
        ("Each wheel has 10 slots: '0', '1', '2'. It starts at '0000'.", ""),
        ("У колеса 10 слотов: '0', '1', '2'.", ""),
        ("Замок стоит на месте. Старт: \"0000\".", ""),
        ("", "Explanation: the path is\n[\"0000\", \"1000\"]"),
        ("", "Explanation: start = \"0001\" would be nearer."),
        ("", "class Solution:\n    start = \"0000\"\n    rows = [set() for _ in range(9)]"),
    ] {
        let text = format!("{above}\nInput: {PASTED}\nOutput: 6\n{below}\n{PASTED}\n");
        assert_eq!(locks(&text), [example(), example()], "{text}");
    }
}

#[test]
fn a_list_without_brackets_is_read_to_its_end() {
    for list in [
        " \"0201\", \"0101\"",
        " '0201' '0101'",
        " 0201,\n  0101",
        "\n0201\n0101",
        "\n  - \"0201\"\n  - \"0101\"",
    ] {
        assert_eq!(locks(&format!("deadends:{list}\ntarget: \"0202\"\n")), [example()], "{list}");
    }
}

#[test]
fn no_part_of_a_value_is_dropped() {
    assert!(fault(r#"deadends = ["0201"] + ["0101"], target = "0202""#).contains("expression"));
    assert!(locks(r#"deadends = [], target = "0202", "0009""#)[0].is_err());
}

#[test]
fn a_start_belongs_to_the_case_that_it_stands_with() {
    let moved = Ok(Lock::parse_with(["0201", "0101"], "0202", Some("0001"), &[]).unwrap());
    for text in [
        format!("{PASTED}\nstart = \"0001\", {PASTED}\n"),
        format!("{PASTED}\n\nstart = \"0001\"\n{PASTED}\n"),
        format!("{PASTED}\n{PASTED}\nstart = \"0001\"\n"),
    ] {
        assert_eq!(locks(&text), [example(), moved.clone()], "{text}");
    }
}

#[test]
fn a_bad_record_keeps_its_place_in_every_form() {
    for (good, bad) in [
        (PASTED, "target = \"0202\""),
        (PASTED, "deadend = [], target = \"0202\""),
        (TEST_BOX, "\"0202\""),
        (TEST_BOX, "[\"0201\", \"01\n\"0202\""),
        (TEST_BOX, "[]\n\"0202"),
        ("0201 0101,0202", "0201 01"),
    ] {
        for place in 0..3 {
            let mut cases = [good; 3];
            cases[place] = bad;
            let mut read = locks(&(cases.join("\n") + "\n"));
            assert!(read.remove(place).is_err(), "{cases:?}");
            assert_eq!(read, [example(), example()], "{cases:?}");
        }
    }
    for text in [
        format!("My cases\n{OBJECT}\noops\n{OBJECT}\n"),
        format!("```json\n{OBJECT}\noops\n{OBJECT}\n```\n"),
        format!("[\n{OBJECT},\n{{\"deadends\": [] \"target\": \"1\"}},\n{OBJECT}\n]\n"),
    ] {
        let is_ok: Vec<_> = locks(&text).iter().map(Result::is_ok).collect();
        assert_eq!(is_ok, [true, false, true], "{text}");
    }
}
