use std::io::Read;

use super::block::{BLOCK, count_clean_lines};
use super::literal::{Kind, Value};
use super::table::{Row, delimiter};
use super::*;

fn text_of(bytes: &[u8]) -> String {
    Input::new(bytes).unwrap().into_text().unwrap()
}

fn lines_of(bytes: impl Read + Send) -> Vec<(u64, String)> {
    let mut input = Input::new(bytes).unwrap();
    std::iter::from_fn(|| {
        input.next_line().unwrap().map(|line| (line.number, line.text.to_owned()))
    })
    .collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "Пример 1: target = \"0202\"\n";
    let marked = format!("\u{feff}{text}");
    assert_eq!(text_of(marked.as_bytes()), text);
    assert_eq!(text_of(&encoding_rs::WINDOWS_1251.encode(text).0), text);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(text_of(&utf16(text, to_bytes)), text);
        assert_eq!(text_of(&utf16(&marked, to_bytes)), text);
    }
}

#[test]
fn lines_survive_any_line_end_at_any_block_boundary() {
    let mut random = fastrand::Rng::with_seed(1);
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        for shift in 0..4 {
            let mut lines = vec!["x".repeat(BLOCK - 2 + shift), "y".repeat(2 * BLOCK)];
            lines.extend((0..20_000).map(|_| "z".repeat(random.usize(..40))));
            lines.push("last".to_owned());
            let expected: Vec<_> = (1..).zip(lines.iter().cloned()).collect();
            assert!(lines_of(lines.join(ending).as_bytes()) == expected, "{ending:?} {shift}");
        }
    }
}

#[test]
fn the_vector_survey_agrees_with_a_plain_one() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..300 {
        let mut bytes: Vec<u8> = (0..random.usize(..20_000))
            .flat_map(|_| [&b"a"[..], b"\n", b"\r\n"][random.usize(..3)])
            .copied()
            .collect();
        bytes.push(b'\n');
        let at = random.usize(..bytes.len());
        bytes[at] = [bytes[at], b'\r', 0x80][random.usize(..3)];
        let clean = bytes.is_ascii()
            && bytes.ends_with(b"\n")
            && bytes.windows(2).all(|pair| pair[0] != b'\r' || pair[1] == b'\n');
        let expected = clean.then(|| bytes.iter().filter(|&&byte| byte == b'\n').count() as u64);
        for level in crate::cpu::all_levels() {
            assert_eq!(count_clean_lines(level, &bytes), expected);
        }
    }
}

#[cfg(feature = "gzip")]
#[test]
fn gzip_members_are_joined_and_a_cut_one_keeps_its_whole_lines() {
    let pack = |text: &str| {
        let mut packed = Vec::new();
        flate2::read::GzEncoder::new(text.as_bytes(), flate2::Compression::fast())
            .read_to_end(&mut packed)
            .unwrap();
        packed
    };
    assert_eq!(text_of(&[pack("one\n"), pack("two\n")].concat()), "one\ntwo\n");

    let packed = pack(&(0..5000).map(|n| format!("{n}\n")).collect::<String>());
    let mut input = Input::new(&packed[..packed.len() / 2]).unwrap();
    let mut whole = 0;
    let error = loop {
        match input.next_line() {
            Ok(line) => assert_eq!(line.unwrap().text, whole.to_string()),
            Err(error) => break error,
        }
        whole += 1;
    };
    assert!(whole > 1000 && error.message().contains("gzip"), "{whole} {error}");
}

#[test]
fn an_endless_line_and_binary_data_are_refused() {
    let message = |bytes: &mut (dyn Read + Send)| {
        Input::new(bytes).unwrap().into_text().unwrap_err().to_string()
    };
    assert_eq!(
        message(&mut std::io::repeat(b'1')),
        "line 1: a line is longer than the limit of 256 MiB"
    );
    assert_eq!(message(&mut std::io::repeat(0)), "the input is binary data, not text");
    assert!(message(&mut &b"PK\x03\x04rest"[..]).contains("save the sheet as CSV"));
}

#[test]
fn curly_quotes_are_straightened_only_where_they_are_syntax() {
    assert_eq!(
        quotes::straighten("[“a\", \"b”, ‘c’, «d»] Xi’an"),
        "[\"a\", \"b\", 'c', \"d\"] Xi’an"
    );
    assert_eq!(quotes::straighten(r#"{"note": "a “b”, c"}"#), r#"{"note": "a “b”, c"}"#);
}

#[test]
fn a_long_line_of_escaped_quotes_is_straightened_in_one_pass() {
    let escaped = r#"\""#.repeat(500_000);
    assert!(quotes::straighten(&format!("{escaped}“")) == escaped + "\"");
}

#[test]
fn literals_are_read_as_json_python_and_numpy_write_them() {
    fn shape(value: Value<'_>) -> String {
        match value.kind() {
            Kind::List => format!("[{}]", value.items().map(shape).collect::<Vec<_>>().join(" ")),
            Kind::Map => value
                .entries()
                .map(|(key, value)| format!("{}={};", shape(key), shape(value)))
                .collect(),
            Kind::Word | Kind::Quoted => value.text().unwrap().into_owned(),
        }
    }
    for (text, expected) in [
        ("[[0 1]\n [1 0]] tail", "[[0 1] [1 0]]"),
        ("({'a', \"b\"}, 0202, None,)", "[[a b] 0202 None]"),
        ("{\"k\": [1, # one\n 2], 3: {} // none\n}", "k=[1 2];3=;"),
        ("{'a': set(['b', 'c']), 'b': set()}", "a=[b c];b=[];"),
        ("{(0, 0): [(0, 1)]}", "[0 0]=[[0 1]];"),
        ("[[#, .], [., #]]", "[[# .] [. #]]"),
        (r#"['\u041e\'"', "a\\b\q"]"#, r#"[О'" a\b\q]"#),
    ] {
        assert_eq!(shape(Value::first_in(text).unwrap()), expected);
    }
    for (text, expected) in [
        ("[1, 2 3]", "comma"),
        ("[1,,2]", "a value"),
        ("[\"a]\n", "quote"),
        ("[[1]", "never closed"),
        (&"[".repeat(99), "nested"),
    ] {
        assert!(
            Value::first_in(text).unwrap_err().error(text, 1).message().contains(expected),
            "{text}"
        );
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
        let [quick, plain] = ["[", "[ "].map(|opening| {
            format!("{opening}{}]", items.iter().map(|&byte| char::from(byte)).collect::<String>())
        });
        let text = |item: Value<'_>| item.text().unwrap_or_default().into_owned();
        let expected =
            Value::first_in(&plain).ok().map(|list| list.items().map(text).collect::<Vec<_>>());
        let found = Value::first_in(&quick).ok().map(Value::split_items).map(|(run, rest)| {
            run.map(|code| String::from_utf8_lossy(code).into_owned())
                .chain(rest.map(text))
                .collect()
        });
        assert_eq!(found, expected, "{quick}");
    }
}

#[test]
fn rows_are_split_with_quotes_across_lines() {
    assert_eq!(delimiter("a;\"b,c\";[1,2]"), Some(b';'));
    let mut input = Input::new(&b" a ;\"b\nc\";\n\nd;\"open\ne\n"[..]).unwrap();
    let mut row = Row::new(b';');
    let mut next = || {
        row.read(&mut input)
            .map(|_| row.fields().collect::<Vec<_>>().join("|"))
            .map_err(|error| error.line())
    };
    assert_eq!(
        [next(), next(), next(), next()],
        [Ok("a|b\nc|".to_owned()), Ok(String::new()), Err(Some(4)), Ok("e".to_owned())]
    );
}

#[test]
fn a_row_has_any_number_of_fields() {
    let mut row = Row::new(b',');
    for count in 1..200 {
        let fields: Vec<_> = (0..count).map(|number| number.to_string()).collect();
        assert!(row.split(&fields.join(",")) && row.fields().eq(&fields), "{count}");
    }
}

#[test]
fn a_printed_defaultdict_is_its_dict() {
    const ANY: &[paste::Argument] =
        &[paste::Argument { names: &["graph"], needed: true, fits: |_| true }];
    for text in ["defaultdict(<class 'list'>, {1: [2]})", "graph = defaultdict(list, {1: [2]})"] {
        let mut cases = paste::Cases::new(ANY);
        let case = cases.next(&mut Input::new(text.as_bytes()).unwrap()).unwrap();
        assert_eq!(case.get(0).map(Value::raw), Some("{1: [2]}"), "{text}");
    }
}
