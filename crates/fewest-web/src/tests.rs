use serde_json::{Value, json};

fn ask(request: Value, input: &str) -> Value {
    let reply = crate::request::answer(request.to_string().as_bytes(), input.as_bytes());
    serde_json::from_str(&reply).unwrap()
}

fn read(puzzle: &str, options: Value, input: &str) -> Value {
    let reply = ask(json!({ "puzzle": puzzle, "verb": "read", "options": options }), input);
    reply["ok"]["cases"][0].clone()
}

fn run(puzzle: &str, verb: &str, model: &Value) -> Value {
    ask(json!({ "puzzle": puzzle, "verb": verb, "model": model }), "")
}

#[test]
fn a_puzzle_keeps_its_answer_through_its_model() {
    let thin = "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n";
    let pond = "type octile\nheight 2\nwidth 3\nmap\n.W.\n...\n";
    let cases = [
        ("lock", json!([]), r#"deadends = ["0001"], target = "0002""#, json!(4)),
        ("maze", json!([]), thin, json!(3)),
        ("maze", json!([["from", "0,0"], ["to", "0,2"]]), pond, json!(4)),
        ("maze", json!([["break", "1"]]), "S#E\n...\n", json!(2)),
        ("maze", json!([["costs", "true"]]), "1 9\n0.5 2\n", json!(2.5)),
        ("graph", json!([["weighted", "true"]]), "3 2 1 3\n1 2 0.1\n2 3 0.2\n", json!(0.3)),
    ];
    for (puzzle, options, input, distance) in cases {
        let model = &read(puzzle, options, input)["model"];
        assert_eq!(run(puzzle, "solve", model)["ok"][0]["distance"], distance, "{input}");
        assert_eq!(&run(puzzle, "admit", model)["ok"], model);
    }
}

#[test]
fn undirected_edges_keep_the_order_in_which_each_node_has_them() {
    let model = &read("graph", json!([]), "a b\nc d\nc b\nb b\na c\n")["model"];
    let edges = model["edges"].as_array().unwrap();
    let ends = edges.iter().map(|edge| [0, 1].map(|end| edge[end].as_u64().unwrap()));
    let of_c = ends.filter(|ends| ends.contains(&2)).map(|[one, other]| one + other - 2);
    assert_eq!((edges.len(), Vec::from_iter(of_c)), (5, vec![3, 1, 0]));
}

#[test]
fn a_question_has_its_choices_and_an_error_its_place() {
    let contest = "5 3\n1 2\n2 3\n2 4\n";
    let choices = read("graph", json!([]), contest)["fault"]["choices"].clone();
    assert_eq!(choices.as_array().unwrap().len(), 2);
    for choice in choices.as_array().unwrap() {
        assert!(read("graph", json!([choice["option"]]), contest)["model"].is_object());
    }
    let fault = &read("lock", json!([]), r#"deadends = ["021"], target = "0202""#)["fault"];
    assert_eq!((&fault["line"], &fault["excerpt"][1]), (&json!(1), &json!("\"021\"")));
}

#[test]
fn a_damaged_model_is_a_fault() {
    let damages = [
        ("maze", "S.E", "cols", json!(0)),
        ("maze", "S.E", "costs", json!([1])),
        ("maze", "S.E", "goals", json!([[5, 5]])),
        ("graph", "a b", "edges", json!([[0, 7, "1"]])),
        ("graph", "a b", "nodes", json!(["a", "a"])),
        ("sudoku", "1..4.41.2..3.32.", "marks", json!(vec![[0]; 16])),
        ("sudoku", "1..4.41.2..3.32.", "entries", json!(null)),
    ];
    for (puzzle, input, key, value) in damages {
        let mut model = read(puzzle, json!([]), input)["model"].clone();
        assert!(run(puzzle, "admit", &model)["ok"].is_object());
        model[key] = value;
        assert!(run(puzzle, "admit", &model)["fault"]["message"].is_string(), "{key}");
    }
}
