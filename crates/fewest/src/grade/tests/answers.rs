use crate::input::Input;
use crate::verify::Answers;

/// Each reply as `id=text`, or its error.
fn read(text: &str, column: Option<&str>) -> Vec<String> {
    let answers = column
        .into_iter()
        .fold(Answers::new(Input::new(text.as_bytes()).unwrap()), Answers::column);
    let show = |record: crate::input::Record<String>| match record.puzzle {
        Ok(reply) => format!("{}={reply}", record.id.map(|id| id.to_string()).unwrap_or_default()),
        Err(error) => error.to_string(),
    };
    answers.map(show).collect()
}

#[test]
fn every_reply_keeps_its_place() {
    for (text, expected) in [
        ("1. 5\n3) R\n   D\n", &["=5", "=", "=R\n   D"][..]),
        ("Класс 7Б\nФИО;Ответ\nИра;5\nОлег;\n", &["Ира=5", "Олег="]),
        ("answer\n5\n\n7\n", &["=5", "=", "=7"]),
        (
            "[\n {\"id\": 1, \"response\": \"5\"},\n {\"id\": 2,\n  \"response\": null}\n]\n",
            &["1=5", "2="],
        ),
        ("{\"answer\": \"cut\n{\"answer\": 7}\n", &["={\"answer\": \"cut", "=7"]),
        (
            "[{\"role\": \"assistant\", \"content\": \"5\"}]\n6\n",
            &["=[{\"role\": \"assistant\", \"content\": \"5\"}]", "=6"],
        ),
        ("The answer is impossible, sorry\n", &["=The answer is impossible, sorry"]),
    ] {
        assert_eq!(read(text, None), expected, "{text}");
    }
}

#[test]
fn a_label_is_never_taken_for_the_reply() {
    for text in [
        "{\"puzzle\": [\"S.E\"], \"answer\": \"RR\", \"model_output\": \"L\"}\n",
        "{\"generator\": 1, \"answer\": \"RR\", \"model_output\": \"L\"}\n",
        "answer,model_output\nRR,L\n",
    ] {
        assert!(read(text, None)[0].contains("answer-column = model_output"), "{text}");
        assert!(read(text, Some("model_output"))[0].ends_with("=L"), "{text}");
    }
    assert!(
        read("{\"generator\": 1, \"answer\": \"RR\", \"llama\": \"L\"}\n", None)[0]
            .contains("answer-column = llama")
    );
}
