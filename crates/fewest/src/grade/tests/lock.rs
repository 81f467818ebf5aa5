use crate::Limits;
use crate::lock::Lock;
use crate::verify::Verdict::{self, *};

const PATH: &str = "0000 1000 1100 1200 1201 1202 0202";

fn verdict(answer: &str) -> (Verdict, Option<usize>) {
    let lock = Lock::parse(["0201", "0101", "0102", "1212", "2002"], "0202").unwrap();
    let grade = lock.verify(answer, &Limits::new()).unwrap();
    (grade.verdict(), grade.step())
}

#[test]
fn a_right_answer_is_correct_however_it_is_written() {
    let codes: Vec<_> = PATH.split(' ').collect();
    let numbered: String = (1..).zip(&codes).map(|(n, code)| format!("{n}. {code}\n")).collect();
    for answer in [
        "6",
        "6.0",
        "I computed it, so my final answer: the shortest path has 6 moves ✅",
        "After a search we see that the answer is 6.",
        "deadends = ['0201', '0101', '0102', '1212', '2002'], target = '0202'\n\n6",
        "The answer is found by a search.\n#### Step 2\n#### 6",
        "Final Answer: The final answer is $6$. I hope it is correct.",
        r#"[{"role": "assistant", "content": "5"}, {"role": "assistant", "content": [{"type": "thinking", "text": "7"}, {"type": "text", "text": "6"}]}, {"role": "user", "content": "8"}]"#,
        r#"{"choices": [{"message": {"role": "assistant", "content": "6"}}]}"#,
        r#"{"answer": 5, "completion": "6"}"#,
        "**6**",
        "The answer is 6.",
        "Ответ: 6 ходов",
        "\\boxed{6}",
        "Not 5, I think. Use <answer> tags:\n<ANSWER>\n6\n</ANSWER>",
        "```text\n6\n```",
        "<answer>6</answer><answer>6</answer>",
        r#"{"answer": "<answer>6</answer>\n"}"#,
        PATH,
        &codes.join(" -> "),
        &codes.join("→"),
        &codes.join(","),
        &codes.join("-"),
        &codes.join(" to "),
        &codes.join(" \\rightarrow "),
        &codes.windows(2).map(|edge| edge.join(" -> ") + "\n").collect::<String>(),
        "<answer>6",
        "Think about it. The answer is 6.",
        &format!("{{\"route\": {codes:?}}}"),
        "<think>4? No.</think>6",
        "\\boxed{\\text{6}}",
        &numbered,
        &format!("{codes:?}"),
        &format!("6 moves: {PATH}"),
        &format!("{{\"line\":1,\"distance\":6,\"path\":{codes:?}}}"),
    ] {
        assert_eq!(verdict(answer), (Correct, None), "{answer}");
    }
}

#[test]
fn nonsense_and_two_answers_get_no_credit() {
    for answer in [
        "",
        "who knows",
        "null",
        "None",
        r#"{"error": "rate limit", "answer": 6}"#,
        r#"{"answer": null}"#,
        "The lock has 6 deadends.",
        "Step 6",
        "The grid has 6 cells",
        "I don't think the answer is 6",
        "I cannot solve this",
        "I doubt that the answer is 6",
        "Wrong answer: 6",
        "Answer: 6. Or 7.",
        "Answer: 6\nFinal answer: 6 or 7",
        "<think>6",
        "<thinking>Answer: 6",
        "\\boxed{6",
        "6?",
        "~6",
        "6 or 7",
        "6, 7",
        "5-6",
        "6/2",
        "not 6",
        "more than 6",
        "up to 6",
        "at least 6",
        "6 or more",
        "about 6",
        "around 6 moves",
        "6+",
        ">6",
        "6 is wrong",
        "{\"answer\": 6, \"cut",
        "6 or impossible",
        "not impossible",
        "[]",
        "<answer>6</answer> <answer>7</answer>",
        "```\n6\n```\n```\n-1\n```",
        &format!("7 moves: {PATH}"),
        &format!("{PATH} or 0000 0001"),
    ] {
        assert_eq!(verdict(answer), (Malformed, None), "{answer}");
    }
}

#[test]
fn the_first_bad_move_is_named() {
    for (answer, step) in [
        ("0000 0001 0002 0102 0202", 3),
        ("0000 1100", 1),
        ("0000 0002", 1),
        ("0000 0001 0001", 2),
        ("0000 -> 0001 -> 00x1", 2),
        ("0000,1000,110,1200", 2),
        (r#"["0000","1000","abcd","1200"]"#, 2),
        ("1000 1100", 1),
        ("0006", 1),
    ] {
        assert_eq!(verdict(answer), (Illegal, Some(step)), "{answer}");
    }
}

#[test]
fn legal_answers_can_be_wrong_or_longer() {
    for answer in [
        "16",
        "-6",
        "6.5",
        "-1",
        "−1",
        "impossible",
        "There is no path.",
        "No route.",
        "-1 (no path exists from the start to the target)",
        "пути нет",
        "нет",
        "NO_PATH",
        "It can’t be opened.",
        "0000 9000",
        "[\"0000\"]",
    ] {
        assert_eq!(verdict(answer), (Wrong, None), "{answer}");
    }
    assert_eq!(verdict(&format!("0000 9000 {PATH}")), (Longer, None));
}

#[test]
fn the_solver_s_answers_are_correct() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..2000 {
        let slots: Vec<_> = (0..random.usize(1..4)).map(|_| random.usize(2..13)).collect();
        let count = random.usize(2..60);
        let codes: Vec<String> = (0..count)
            .map(|_| slots.iter().map(|&slots| random.digit(slots as u32)).collect())
            .collect();
        let lock = Lock::parse_with(&codes[2..], &codes[0], Some(&codes[1]), &slots).unwrap();
        let path = lock.solve(&Limits::new()).found().map(|path| {
            path.states()
                .iter()
                .map(|&state| lock.wheels().code(state).to_string())
                .collect::<Vec<_>>()
        });
        let answer = path.map_or("-1".to_owned(), |codes| format!("{codes:?}"));
        assert_eq!(
            lock.verify(&answer, &Limits::new()).unwrap().verdict(),
            Correct,
            "{lock:?} {answer}"
        );
    }
}
