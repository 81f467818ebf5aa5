//! A NumPy `.npy` file, as the nested lists that `tolist` gives, with a row on each line.

use std::io::{Cursor, Read, Write};

use npyz::{DType, Deserialize, NpyFile, NpyHeader, Order, TypeChar};

use super::line::{MAX_RECORD, too_large};
use crate::Error;

/// A batch of mazes or boards has three.
const MAX_AXES: usize = 3;
/// NumPy's own limit is 10,000 bytes. The header's parser is slow on deep brackets.
const MAX_HEADER: usize = 512;

pub(super) fn as_literal(bytes: impl Read) -> Result<Vec<u8>, Error> {
    let (header, mut data) = header(bytes)?;
    let DType::Plain(item) = header.dtype() else {
        return Err(unreadable("its items are records"));
    };
    let size = header.shape().iter().fold(1_u64, |size, &axis| size.saturating_mul(axis.max(1)));
    // An item takes a digit and a comma at least.
    if size.saturating_mul(item.size_field().max(2)) > MAX_RECORD as u64 {
        return Err(too_large());
    }
    let file = NpyFile::with_header(header, data.by_ref());
    let text = match (item.type_char(), item.size_field()) {
        (TypeChar::Bool, _) => write(file, |out, &it: &bool| write!(out, "{}", u8::from(it))),
        (TypeChar::Int, 1) => write::<i8>(file, number),
        (TypeChar::Int, 2) => write::<i16>(file, number),
        (TypeChar::Int, 4) => write::<i32>(file, number),
        (TypeChar::Int, 8) => write::<i64>(file, number),
        (TypeChar::Uint, 1) => write::<u8>(file, number),
        (TypeChar::Uint, 2) => write::<u16>(file, number),
        (TypeChar::Uint, 4) => write::<u32>(file, number),
        (TypeChar::Uint, 8) => write::<u64>(file, number),
        (TypeChar::Float, 4) => write::<f32>(file, number),
        (TypeChar::Float, 8) => write::<f64>(file, number),
        (TypeChar::ByteStr | TypeChar::UnicodeStr, 1..) => {
            write(file, |out, it: &String| Ok(serde_json::to_writer(out, it)?))
        }
        _ => Err(unreadable(format!("its type is `{item}`"))),
    }?;
    if data.read(&mut [0])? > 0 {
        let help = "save each array to a file of its own, or stack them with `numpy.stack`";
        return Err(Error::new("more follows the first NumPy array of this file").with_help(help));
    }
    Ok(text)
}

/// The header and what follows it. npyz trusts a header's length and shape, so they are checked here.
fn header(mut bytes: impl Read) -> Result<(NpyHeader, impl Read), Error> {
    let mut start = Vec::new();
    bytes.by_ref().take(MAX_HEADER as u64).read_to_end(&mut start)?;
    let dict = start.iter().position(|&byte| byte == b'{').filter(|&at| at >= 10);
    let dict =
        dict.and_then(|at| start[at..].split(|&byte| byte == b'\n').next()).unwrap_or_default();
    let brackets = dict.iter().filter(|byte| b"([{".contains(byte)).count();
    let digits = dict.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_short = start.get(6) == Some(&1) || start.get(10..12) == Some(&[0, 0]);
    if brackets != 2 || !is_short {
        return Err(unreadable("it is damaged, or its items are records"));
    }
    if digits > u64::MAX.ilog10() as usize {
        return Err(too_large());
    }
    let mut start = Cursor::new(start);
    let header = NpyHeader::from_reader(&mut start).map_err(unreadable)?;
    if !(1..=MAX_AXES).contains(&header.shape().len()) {
        return Err(unreadable(format!("it has {} axes", header.shape().len())));
    }
    Ok((header, std::io::BufReader::new(start.chain(bytes))))
}

fn number<Item: std::fmt::Display>(out: &mut Vec<u8>, item: &Item) -> std::io::Result<()> {
    write!(out, "{item}")
}

fn write<Item: Deserialize>(
    file: NpyFile<impl Read>,
    write_item: fn(&mut Vec<u8>, &Item) -> std::io::Result<()>,
) -> Result<Vec<u8>, Error> {
    let shape: Vec<_> = file.shape().iter().map(|&axis| axis as usize).collect();
    let stride = |axis: usize| match file.order() {
        Order::C => shape[axis + 1..].iter().product(),
        Order::Fortran => shape[..axis].iter().product(),
    };
    let axes: Vec<_> = (0..shape.len()).map(|axis| (shape[axis], stride(axis))).collect();
    let items = file.into_vec().map_err(|error| unreadable(format!("it is cut short: {error}")))?;
    let mut out = Vec::new();
    write_list(&mut out, &items, &axes, write_item).map(|()| out)
}

/// Writes the list that `items` starts with. Each of `axes` is a length and a stride.
fn write_list<Item>(
    out: &mut Vec<u8>,
    items: &[Item],
    axes: &[(usize, usize)],
    write_item: fn(&mut Vec<u8>, &Item) -> std::io::Result<()>,
) -> Result<(), Error> {
    let Some((&(length, stride), inner)) = axes.split_first() else {
        return Ok(write_item(out, &items[0])?);
    };
    out.push(b'[');
    for index in 0..length {
        if index > 0 {
            out.extend(if inner.is_empty() { &b","[..] } else { b",\n" });
        }
        write_list(out, items.get(index * stride..).unwrap_or_default(), inner, write_item)?;
        if out.len() > MAX_RECORD {
            return Err(too_large());
        }
    }
    out.push(b']');
    Ok(())
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this NumPy array cannot be read: {cause}")).with_help(
        "save whole numbers, 32- or 64-bit floats, booleans or strings, on one to three axes",
    )
}
