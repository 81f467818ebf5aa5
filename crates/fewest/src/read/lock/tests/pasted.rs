//! Prose and code around pasted cases.

use super::*;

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
        "openLock(deadends, target",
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
        (format!("{PASTED}\nInitial state: 0001"), "seems to start"),
        (format!("Each wheel has 6 slots.\n{PASTED}"), "seems to have 6 slots"),
        (format!("{PASTED}, strat = '0001'"), "`strat`"),
        ("deadends,target,strat\n".to_owned(), "rename `strat`"),
    ] {
        assert!(fault(&text).contains(expected), "{text}: {}", fault(&text));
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
