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
        " 0201 и 0101.",
        " 0201; 0101",
        " \"0201\", and \"0101\"",
        "\n  - \"0201\"\n  - \"0101\"",
    ] {
        assert_eq!(locks(&format!("deadends:{list}\ntarget: \"0202\"\n")), [example()], "{list}");
    }
}

#[test]
fn a_solution_below_a_case_leaves_it_whole() {
    for code in [
        "def openLock(self, deadends, target):\n    deadends, seen = set(deadends), {'0000'}\n\n    start = '1'",
        "func openLock(deadends []string, target string) int {\n\tdeadends := map[string]bool{}\n}",
        "class Solution {\n  public int openLock(String[] deadends, String target)\n  {\n    target += 1;\n  }\n}",
        "seen = set(deadends)\nqueue = deque(['0000'])\nqueue.append('0001')\nprint(len(deadends))",
        "print(Solution().openLock(deadends, target))",
    ] {
        assert_eq!(locks(&format!("{PASTED}\n{code}\n")), [example()], "{code}");
    }
}

#[test]
fn code_that_changes_an_argument_is_refused_at_its_line() {
    for code in [
        "deadends.append('0001')",
        "deadends[0] = '0001'",
        "deadends += ['0001']",
        "deadends = deadends + ['0001']",
        "del deadends[0]",
        "for code in more: deadends.append(code)",
        "random.shuffle(deadends)",
        "target = target[::-1]",
    ] {
        for between in ["", "Output: 6\n", "Explanation: none\n"] {
            let text = format!("{PASTED}\n{between}{code}\n");
            let [Err(error)] = &locks(&text)[..] else { panic!("{text}: {:?}", locks(&text)) };
            assert!(
                error.starts_with(&format!("line {}", text.lines().count())),
                "{text}: {error}"
            );
        }
    }
}

#[test]
fn a_call_uses_the_variables_that_it_names() {
    let text = "dead_list = ['0201', '0101']\nopenLock(dead_list, '0202')\ncode = '0009'\nopenLock(dead_list, code)";
    assert_eq!(locks(text), [example(), Ok(Lock::parse(["0201", "0101"], "0009").unwrap())]);
}

#[test]
fn a_long_list_needs_no_spaces() {
    for item in ["0201,", "0201;", "'0201',"] {
        let list = item.repeat(200_000) + "'0101'";
        assert_eq!(locks(&format!("deadends: {list}\ntarget: 0202\n")), [example()], "{item}");
    }
}

#[test]
fn no_part_of_a_value_is_dropped() {
    assert!(fault(r#"deadends = ["0201"] + ["0101"], target = "0202""#).contains("expression"));
    assert!(locks(r#"deadends = [], target = "0202", "0009""#)[0].is_err());
    assert!(fault("deadends = ['0001'] and also '0009'\ntarget = '0003'").contains("line 1"));
    assert!(fault(&format!("{PASTED}\nmine = deadends\nmine.append('0009')")).contains("changes"));
    assert!(fault("deadends, target = [], '0202', '0009'").contains("expression"));
    assert!(locks("тупики: 1000, 2000, а также 0001\nцель: 0003")[0].is_err());
    assert!(matches!(&locks("deadends = ['0001'][1:]\ntarget = '0003'")[..], [Err(_)]));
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

fn notes(text: &str) -> Vec<String> {
    let input = Input::new(text.as_bytes()).unwrap();
    let mut reader = Reader::new(input, &ReadOptions::default()).unwrap();
    reader.by_ref().for_each(drop);
    reader.notes().to_vec()
}

#[test]
fn a_line_that_is_meant_for_a_case_is_never_skipped() {
    for bad in [
        r#"dedends = ["0001"], traget = "0003""#,
        "dedends = [\"0001\"]\ntraget = \"0003\"",
        "#N/A",
        "null",
        r#"["0001"] -> "0003""#,
        "Input: dead = [\"0001\"]\nOutput: 5",
        r#"openLock(["0001"], "0003", "0002")"#,
    ] {
        for place in 0..3 {
            let mut cases = [PASTED; 3];
            cases[place] = bad;
            let mut read = locks(&(cases.join("\n") + "\n"));
            assert!(read.len() == 3 && read.remove(place).is_err(), "{cases:?}");
            assert_eq!(read, [example(), example()], "{cases:?}");
        }
    }
}

#[test]
fn what_seems_to_give_a_start_is_asked_about() {
    for (text, expected) in [
        (format!("The lock starts at 0001.\n{PASTED}"), "seems to start"),
        (format!("Начальное положение 0001\n{PASTED}"), "seems to start"),
        (format!("{PASTED}\nstart_code = '0001'"), "seems to start"),
        (format!("{PASTED}, strat = '0001'"), "`strat`"),
        ("deadends,target,strat\n".to_owned(), "rename `strat`"),
    ] {
        assert!(fault(&text).contains(expected), "{text}: {}", fault(&text));
    }
}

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

#[test]
fn prose_and_explanations_get_no_note() {
    let page = format!(
        "752. Open the Lock\nThe lock starts at '0000', and n is in the range [1, 500].\n\
         Example 1:\nInput: {PASTED}\nOutput: 6\nExplanation:\n\"0000\" -> \"1000\"\n\
         It is not [\"0000\", \"0001\"].\nConstraints:\n1 <= deadends.length <= 500\n"
    );
    assert_eq!((locks(&page), notes(&page)), (vec![example()], vec![]));
}

#[test]
fn the_value_of_another_name_is_no_argument() {
    for other in ["limit = 1000", "limit: 1000", "limit =\n1000"] {
        let text = format!("deadends = ['0201', '0101']\n{other}\ntarget = '0202'\n");
        assert_eq!(locks(&text), [example()], "{text}");
    }
}

#[test]
fn a_call_is_a_case_with_the_answer_that_it_expects() {
    for (call, expected) in [
        (r#"openLock(LIST, "0202")"#, None),
        (r#"print(Solution().openLock(LIST, target="0202"))  # six"#, None),
        (r#"result = s.open_lock(target='0202', deadends=set(LIST))"#, None),
        (r#"assert Solution().openLock(deadends=LIST, target="0202") == 6"#, Some("6")),
        ("self.assertEqual(s.openLock(\n    LIST,\n    \"0202\",\n), -1)", Some("-1")),
        (r#"assert_eq!(Solution::open_lock(vec!LIST, "0202"), 6);"#, Some("6")),
        (r#"out.println(s.openLock(new String[]{"0201", "0101"}, "0202"));"#, None),
        (">>> openLock(LIST, '0202')\n6", Some("6")),
        ("Input: openLock(LIST, '0202')\nOutput: 6", Some("6")),
    ] {
        let text = format!("{call}\n{call}\n").replace("LIST", r#"["0201", "0101"]"#);
        assert_eq!((locks(&text), notes(&text)), (vec![example(); 2], vec![]), "{text}");
        assert!(records(&text).iter().all(|record| record.output.as_deref() == expected), "{text}");
    }
}

#[test]
fn a_list_of_cases_is_read_from_whatever_holds_it() {
    for holder in [
        r#"{"cases":[CASE,CASE]}"#,
        "{\n  \"name\": \"mine\",\n  \"tests\": [\n    CASE,\n    CASE\n  ],\n  \"sizes\": [2]\n}",
        r#"{"train": [CASE], "data": {"test": [CASE]}}"#,
        "{\"cases\": [CASE]}\n{\"cases\": [CASE]}",
        "cases = [CASE, CASE]",
        "first = CASE\nCase 2: CASE",
        "```CASE```\n```json\nCASE\n```",
    ] {
        let text = holder.replace("CASE", OBJECT);
        assert_eq!((locks(&text), notes(&text)), (vec![example(); 2], vec![]), "{holder}");
    }
    for holder in [
        "[CASE, 5, CASE]",
        "{\"cases\": [\n CASE,\n {\"deadends\": [] \"target\": \"1\"},\n CASE\n]}",
        "{\"cases\": [CASE]\n{\"cases\": [CASE]}",
    ] {
        let is_ok: Vec<_> =
            locks(&holder.replace("CASE", OBJECT)).iter().map(Result::is_ok).collect();
        assert_eq!(is_ok, [true, false, true], "{holder}");
    }
}
