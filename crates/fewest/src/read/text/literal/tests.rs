use super::*;
use crate::read::text::cursor::Cursor;

fn first_in(text: &str) -> Result<Value<'_>, Fault> {
    Cursor::new(text, 1).literal()
}

fn shape(value: Value<'_>) -> String {
    let entry = |(key, value)| format!("{}={};", shape(key), shape(value));
    match value.kind() {
        Kind::List => format!("[{}]", value.items().map(shape).collect::<Vec<_>>().join(" ")),
        Kind::Map => value.entries().map(entry).collect(),
        Kind::Word | Kind::Quoted => value.text().unwrap().into_owned(),
    }
}

#[test]
fn literals_are_read_as_each_language_writes_them() {
    for (text, expected) in [
        ("[[0 1]\n [1 0]] tail", "[[0 1] [1 0]]"),
        ("({'a', \"b\"}, 0202, None,)", "[[a b] 0202 None]"),
        ("{\"k\": [1, # one [or two]\n 2], /* 4 */ 3: {} // none\n}", "k=[1 2];3=;"),
        ("{'a': set(['b', 'c']), 'b': set()}", "a=[b c];b=[];"),
        ("{(0, 0): [(0, 1)]}", "[0 0]=[[0 1]];"),
        ("[[#, .], [., #], [# . #]]", "[[# .] [. #] [# . #]]"),
        (r#"['\u041e\'"', "a\\b\q"]"#, r#"[О'" a\b\q]"#),
        ("[“a”,\u{a0}«b», ‘c’, \"x“y\"]", "[a b c x“y]"),
        ("r'''a\n\"b'c'''", "a\n\"b'c"),
        ("array([[1., nan],\n [np.int64(2), float('inf')]], dtype=float32)", "[[1. nan] [2 inf]]"),
        ("defaultdict(<class 'list'>, {1: [2]})", "1=[2];"),
        ("[defaultdict(list), EdgeView([(0, 1)])]", "[ [[0 1]]]"),
        ("new int[][] {{1}, new int[]{}}", "[[1] []]"),
        ("[][]int{{1, 2}}", "[[1 2]]"),
        ("vec![\"a\".to_string(), String::from(\"b\")]", "[a b]"),
        ("List.of(Arrays.asList(1, 2), listOf())", "[[1 2] []]"),
    ] {
        assert_eq!(first_in(text).map(shape).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_fault_is_named() {
    for (text, expected) in [
        ("[1, 2 3]", "comma"),
        ("[1,,2]", "a value"),
        ("[[1][2]]", "comma"),
        ("[\"a]\n", "quote"),
        ("[[1]", "never closed"),
        ("[1 2 ... 9]", "left out"),
        ("set(deadends)", "written out"),
        (&"[".repeat(99), "nested"),
        (&"set(".repeat(99), "nested"),
    ] {
        let error = first_in(text).unwrap_err().error(Cursor::new(text, 1));
        assert!(error.message().contains(expected), "{text}: {error}");
    }
}

#[test]
fn json_means_what_it_means_to_serde_json() {
    use serde_json::Value as Json;
    fn any(random: &mut fastrand::Rng, depth: u8) -> Json {
        let string = |random: &mut fastrand::Rng| -> String {
            let chars: Vec<_> = "a7 \"'\\/\n\t#[]{},:“я😀\u{1}".chars().collect();
            (0..random.usize(..5)).map(|_| chars[random.usize(..chars.len())]).collect()
        };
        let length = random.usize(..4);
        match random.u8(..if depth == 0 { 4 } else { 6 }) {
            0 => [Json::Null, true.into(), (-1.5e-9).into()][length % 3].clone(),
            1 => random.i16(..).into(),
            2 | 3 => string(random).into(),
            4 => (0..length).map(|_| any(random, depth - 1)).collect(),
            _ => (0..length).map(|_| (string(random), any(random, depth - 1))).collect(),
        }
    }
    fn json(value: Value<'_>) -> Json {
        match value.kind() {
            Kind::Word => serde_json::from_str(value.raw()).unwrap(),
            Kind::Quoted => value.text().unwrap().into(),
            Kind::List => value.items().map(json).collect(),
            Kind::Map => value.entries().map(|(key, it)| (key.text().unwrap(), json(it))).collect(),
        }
    }
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..1000 {
        let written = any(&mut random, 3);
        for text in [format!("{written}"), format!("{written:#}")] {
            assert_eq!(first_in(&text).map(json).as_ref(), Ok(&written), "{text}");
        }
    }
}

#[test]
fn a_run_of_codes_scans_as_its_items_do_one_by_one() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..5000 {
        let (digits, comma) = (random.usize(..7), [",", ", "][random.usize(..2)]);
        let item = |_| format!("\"{}\"", (0..digits).map(|_| random.digit(10)).collect::<String>());
        let mut items = (0..9).map(item).collect::<Vec<_>>().join(comma).into_bytes();
        let at = random.usize(..items.len());
        items[at] = *random.choice(b"\"'\\\n], :7x").unwrap();
        // A space after the bracket keeps the scanner off its fast path.
        let [quick, plain] =
            ["[", "[ "].map(|opening| format!("{opening}{}]", str::from_utf8(&items).unwrap()));
        let text = |item: Value<'_>| item.text().unwrap_or_default().into_owned();
        let expected = first_in(&plain).ok().map(|list| list.items().map(text).collect::<Vec<_>>());
        let found = first_in(&quick).ok().map(Value::split_items).map(|(run, rest)| {
            run.map(|code| String::from_utf8_lossy(code).into_owned())
                .chain(rest.map(text))
                .collect()
        });
        assert_eq!(found, expected, "{quick}");
    }
}
