use std::io::Read;

use super::Input;
use super::block::{BLOCK, count_clean_lines};
use super::line::decoded;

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
fn a_byte_order_mark_or_the_user_names_the_encoding() {
    let text = "Пример 1: target = \"0202\"\n";
    let marked = format!("\u{feff}{text}");
    let named = |bytes: &[u8], label| Input::new(bytes)?.encoding(label)?.into_text();
    assert_eq!(text_of(marked.as_bytes()), text);
    assert_eq!(named(marked.as_bytes(), "windows-1251").unwrap(), text);
    assert_eq!(named(&encoding_rs::WINDOWS_1251.encode(text).0, "cp1251").unwrap(), text);
    assert_eq!(named(&utf16(text, u16::to_le_bytes), "utf-16le").unwrap(), text);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(text_of(&utf16(&marked, to_bytes)), text);
    }
    assert!(named(b"", "klingon").is_err());
}

#[test]
fn no_encoding_is_guessed() {
    let text = text_of(b"Z\xfcrich\n");
    assert!(decoded(&text).unwrap_err().to_string().contains("encoding = windows-1251"));
    let unmarked = utf16("target", u16::to_le_bytes);
    let error = Input::new(&unmarked[..]).unwrap().into_text().unwrap_err();
    assert!(error.to_string().contains("encoding = utf-16le"));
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
    assert_eq!(text_of(&[pack("one\n"), pack("two\n"), vec![0; 50_000]].concat()), "one\ntwo\n");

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
    assert!(message(&mut std::io::repeat(0)).starts_with("the input is binary data, not text"));
    assert!(message(&mut &b"PK\x03\x04rest"[..]).contains("zip archive"));
}

#[cfg(feature = "npy")]
#[test]
fn an_array_is_its_nested_lists_in_either_order() {
    let npy = |descr: &str, fortran: &str, shape: &str, data: &[u8]| {
        let dict =
            format!("{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}, }}\n");
        let bytes =
            [b"\x93NUMPY\x01\0", &[dict.len() as u8, 0][..], dict.as_bytes(), data].concat();
        Input::new(&bytes[..]).unwrap().into_text().map_err(|error| error.to_string())
    };
    assert_eq!(
        npy("|u1", "False", "(2, 3)", &[1, 2, 3, 4, 5, 6]).unwrap(),
        "[[1,2,3],\n[4,5,6]]\n"
    );
    assert_eq!(npy("|u1", "True", "(2, 3)", &[1, 2, 3, 4, 5, 6]).unwrap(), "[[1,3,5],\n[2,4,6]]\n");
    assert_eq!(npy(">i2", "False", "(1,)", &[0xff, 0xfe]).unwrap(), "[-2]\n");
    assert!(npy("|u1", "False", "(2, 3)", &[1, 2, 3]).unwrap_err().contains("cut short"));
    assert!(npy("|u1", "False", "(99999, 99999)", &[]).unwrap_err().contains("limit"));
    assert!(npy("|O", "False", "(1,)", &[0; 8]).unwrap_err().contains("type"));
}
