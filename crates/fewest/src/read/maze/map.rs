//! Moving AI's `.map` files.
//!
//! A header gives the height and the width. `.`, `G` and `S` (swamp) are open, `@`, `O` and `T` are
//! walls, and `W` is water. The options change only the terrains that they name.

use super::alphabet::{Alphabet, Role};
use super::ends::{Reading, record};
use super::layout::Layout;
use super::options::{FLOOR, Format, WALL};
use super::plan::Plan;
use super::sheet::{Sheet, Symbols};
use crate::Error;
use crate::error::quote;
use crate::maze::Grid;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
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
        let mut sheet = Sheet::default();
        while sheet.rows.len() < rows {
            let (index, last) = (sheet.rows.len(), input.line_number() - 1);
            let short = || Error::new(format!("the map ends after {index} of its {rows} rows"));
            let row = input.next_line()?.ok_or_else(|| short().on_line(last))?;
            if !row.is_blank() {
                sheet.push_cells(trim(row.text)).map_err(|error| error.on_line(row.number))?;
                sheet.end_row(row.number)?;
                let found = sheet.row(index).len();
                if found != cols {
                    let message =
                        format!("row {index} has {found} cells, but the map's width is {cols}");
                    return Err(row.blame(row.text, Error::new(message)));
                }
            }
        }
        let is_row =
            |text: &str| text.len() == cols && text.bytes().all(|it| b".@OTGSW".contains(&it));
        if let Some(row) = input.peek_line()?.filter(|line| is_row(trim(line.text))) {
            let error = Error::new(format!("the map has more rows than its height of {rows}"));
            return Err(row.blame(row.text, error));
        }
        records.push_back(record(
            line,
            plan(&sheet, &self.0).map(|plan| vec![plan]),
            &self.0.options,
        ));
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

fn plan(sheet: &Sheet, alphabet: &Alphabet) -> Result<Plan, Error> {
    let (mut walls, mut water) = (Symbols::default(), Symbols::default());
    for symbol in sheet.census.iter() {
        match (sheet.character(symbol).and_then(|c| alphabet.named(c)), symbol.to_ascii_uppercase())
        {
            (Some(Role::Wall), _) | (None, b'@' | b'O' | b'T') => walls.extend([symbol]),
            (Some(_), _) | (None, b'.' | b'G' | b'S') => {}
            (None, b'W') => water.extend([symbol]),
            (None, _) => {
                let error =
                    Error::new(format!("{} is not a terrain of a map", quote(&sheet.name(symbol))));
                let help = phrase!["name it with ", WALL, " or ", FLOOR];
                return Err(sheet.blame_symbol(symbol, error.advising(help)));
            }
        }
    }
    let layout = Layout::whole(sheet);
    let mut grid = layout.grid(&walls)?;
    if water.iter().next().is_some() {
        grid = grid.with_water(|cell| water.has(layout.at(cell.row as usize, cell.col as usize)));
    }
    let cell_at = |row, col| Some((row as u32, col as u32).into());
    layout.price(Plan::new(grid, Format::Map), alphabet, cell_at)
}
