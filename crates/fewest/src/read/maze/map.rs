//! Moving AI's `.map` files.
//!
//! A header gives the height and the width. `.`, `G` and `S` (swamp) are open, `@`, `O` and `T` are
//! walls, and `W` is water. The options change only the terrains that they name.

use super::alphabet::{Alphabet, Role};
use super::delimiter::Delimiter;
use super::ends::{Reading, finish};
use super::literal::push_text;
use super::options::{FLOOR, Format, WALL};
use super::plan::Plan;
use super::region::{Region, same_cell};
use super::sheet::Sheet;
use crate::Error;
use crate::error::quote;
use crate::maze::Grid;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::record::Record;
use crate::read::text::margin::{trim, words};
use crate::setting::phrase;

/// The value on `line`, if its first word is `key` and it has no third.
fn entry<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let mut words = words(line);
    words.next().filter(|word| word.eq_ignore_ascii_case(key))?;
    Some(words.next().unwrap_or_default()).filter(|_| words.next().is_none())
}

/// Whether `text` opens with a map's header, perhaps under a title.
pub(super) fn is_map(text: &str) -> bool {
    const HEADER_LINES: usize = 24;
    let head = &text[..text.floor_char_boundary(80 * HEADER_LINES)];
    let has = |key| head.lines().take(HEADER_LINES).any(|line| entry(line, key).is_some());
    has("height") && has("width") && (has("type") || has("map"))
}

struct Maps(Alphabet);

pub(super) fn open(input: &mut Input<'_>, alphabet: &Alphabet) -> Opened<Reading> {
    let is_meant = alphabet.options.format == Some(Format::Map) || is_map(input.peek()?);
    Ok(is_meant.then(|| Box::new(Maps(alphabet.clone())) as _))
}

impl Grammar<Reading> for Maps {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let Some((line, rows, cols)) = header(input)? else { return Ok(false) };
        Grid::check_size(rows, cols).map_err(|error| error.on_line(line))?;
        let mut sheet = Sheet::new(Delimiter::Nothing, &self.0);
        while sheet.height() < rows {
            let (index, last) = (sheet.height(), input.line_number() - 1);
            let short = || Error::new(format!("the map ends after {index} of its {rows} rows"));
            let row = input.next_line()?.ok_or_else(|| short().on_line(last))?;
            let (text, cells) = (trim(row.text), trim(row.text).chars().count());
            if cells == cols {
                push_text(&mut sheet, text, row.number)?;
            } else if cells > 0 {
                let message =
                    format!("row {index} has {cells} cells, but the map's width is {cols}");
                return Err(row.blame(text, Error::new(message)));
            }
        }
        let is_row = |text: &str| text.len() == cols && text.chars().all(|c| ".@OTGSW".contains(c));
        if let Some(row) = input.peek_line()?.filter(|line| is_row(trim(line.text))) {
            let error = Error::new(format!("the map has more rows than its height of {rows}"));
            return Err(row.blame(row.text, error));
        }
        let plans = plan(&Region::whole(&sheet)).map(|plan| vec![plan]);
        records.push_back(finish(Record::new(line, plans), &self.0.options));
        Ok(true)
    }
}

/// Consumes a header, and returns its first line, the height and the width.
fn header(input: &mut Input<'_>) -> Result<Option<(u64, usize, usize)>, Error> {
    let (mut first_line, mut sides) = (None, [None; 2]);
    while let Some(line) = input.next_line()? {
        for (key, side) in ["height", "width"].into_iter().zip(&mut sides) {
            let Some(value) = entry(line.text, key) else { continue };
            let fault =
                |_| line.blame(value, Error::new(format!("{} is not a {key}", quote(value))));
            *side = Some(value.parse().map_err(fault)?);
        }
        if sides != [None; 2] || entry(line.text, "type").is_some() {
            first_line.get_or_insert(line.number);
        } else if !(line.is_blank() || line.is_fence() || line.is_prose()) {
            return Err(line.blame(line.text, Error::new("this line is in no map")));
        }
        if let (Some(first), [Some(rows), Some(cols)], Some("")) =
            (first_line, sides, entry(line.text, "map"))
        {
            return Ok(Some((first, rows, cols)));
        }
    }
    first_line.map_or(Ok(None), |line| {
        let error = Error::new("the map's header is not complete").on_line(line);
        Err(error.with_help("it needs the lines `height ROWS`, `width COLUMNS` and `map`"))
    })
}

fn plan(region: &Region<'_>) -> Result<Plan, Error> {
    let (sheet, mut walls, mut water) = (region.sheet, Vec::new(), Vec::new());
    for &symbol in &sheet.census {
        let named = sheet.character(symbol).and_then(|c| sheet.alphabet.named(c));
        match (named, symbol.to_ascii_uppercase()) {
            (Some(Role::Wall), _) | (None, b'@' | b'O' | b'T') => walls.push(symbol),
            (Some(_), _) | (None, b'.' | b'G' | b'S') => {}
            (None, b'W') => water.push(symbol),
            (None, _) => {
                let message = format!("{} is not a terrain of a map", quote(&sheet.name(symbol)));
                let help = phrase!["name it with ", WALL, " or ", FLOOR];
                return Err(region.blame_symbol(symbol, Error::new(message).advising(help)));
            }
        }
    }
    let mut grid = region.grid(&walls)?;
    if !water.is_empty() {
        grid = grid.with_water(|at| water.contains(&region.at(at.row as usize, at.col as usize)));
    }
    Ok(Plan::new(region.priced(grid, same_cell)?, Format::Map))
}
