//! A sheet of an .xlsx workbook, as the CSV that it would be saved as: line 7 is row 7.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::line::MAX_RECORD;
use crate::Error;
use crate::error::quote;
use crate::setting::{Choice, Setting};

/// The most bytes that a workbook may unpack to. A full column of boards takes a fifth of it.
const MAX_UNPACKED: u64 = 1 << 30;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// A cell that holds something, by its row and column.
type Filled = ((usize, usize), String);

/// The sheet called `name`, or else the only visible one that holds anything.
pub(super) fn as_csv(bytes: &[u8], name: Option<&str>) -> Result<Vec<u8>, Error> {
    check_size(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut filled = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        let is_meant =
            name.map_or(sheet.visible == SheetVisible::Visible, |name| name == sheet.name);
        if is_meant
            && sheet.typ == SheetType::WorkSheet
            && cells(&mut workbook, &sheet.name, 1) != Ok(Vec::new())
        {
            filled.push(sheet.name);
        }
    }
    match (&filled[..], name) {
        ([only], _) => write(cells(&mut workbook, only, usize::MAX)?),
        ([], None) => Ok(Vec::new()),
        ([], Some(name)) => {
            Err(Error::new(format!("the workbook has nothing on a sheet {}", quote(name)))
                .with_help(format!("its sheets are {}", workbook.sheet_names().join(", "))))
        }
        _ => {
            let choice = |name: &String| Choice::new(quote(name), Setting::named("sheet").to(name));
            Err(Error::new("the workbook has several sheets").asking(filled.iter().map(choice)))
        }
    }
}

/// Refuses an archive that unpacks to too much, or to more than it says.
fn check_size(bytes: &[u8]) -> Result<(), Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut allowed = MAX_UNPACKED;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(unreadable)?;
        let size = member.size();
        allowed = allowed.checked_sub(size).ok_or_else(|| {
            Error::new(format!(
                "the workbook unpacks to more than the limit of {} GiB",
                MAX_UNPACKED >> 30
            ))
        })?;
        if io::copy(&mut member.take(size + 1), &mut io::sink()).map_err(unreadable)? > size {
            return Err(unreadable("a part is longer than it says"));
        }
    }
    Ok(())
}

/// The first `most` cells that hold something.
fn cells(workbook: &mut Workbook<'_>, sheet: &str, most: usize) -> Result<Vec<Filled>, Error> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable::<XlsxError>)?;
    let (mut cells, mut bytes) = (Vec::new(), 0);
    while let Some(cell) =
        reader.next_cell_with_formula().map_err(unreadable)?.filter(|_| cells.len() < most)
    {
        let (row, col) = cell.pos;
        let text = match &cell.value {
            DataRef::Empty if cell.formula.is_some() => {
                let message =
                    format!("the formula in column {} was saved without its value", col + 1);
                let help = "open the workbook in a spreadsheet and save it, or write values";
                return Err(Error::new(message).with_help(help).on_line(u64::from(row) + 1));
            }
            // A spreadsheet keeps 15 digits, so the others of a longer number are not the user's.
            DataRef::Float(number) if number.abs() >= 1e15 => {
                format!("{number:E}").replace('E', "E+")
            }
            value => Data::from(value.clone()).to_string(),
        };
        bytes += text.len();
        if bytes > MAX_RECORD {
            return Err(too_large());
        }
        cells.extend((!text.is_empty()).then_some(((row as usize, col as usize), text)));
    }
    Ok(cells)
}

fn write(mut cells: Vec<Filled>) -> Result<Vec<u8>, Error> {
    cells.sort_by_key(|&(place, _)| place);
    let rows = cells.last().map_or(0, |&((row, _), _)| row + 1);
    let cols = cells.iter().map(|&((_, col), _)| col + 1).max().unwrap_or(0);
    if rows.saturating_mul(cols) > MAX_RECORD {
        return Err(too_large());
    }
    let mut table = csv::Writer::from_writer(Vec::new());
    let mut cells = cells.into_iter().peekable();
    for row in 0..rows {
        let field = |col| cells.next_if(|cell| cell.0 == (row, col)).unwrap_or_default().1;
        table.write_record((0..cols).map(field)).map_err(unreadable)?;
    }
    if cells.peek().is_some() {
        return Err(unreadable("a cell is given twice"));
    }
    table.into_inner().map_err(unreadable)
}

fn too_large() -> Error {
    Error::new(format!("as CSV, the sheet is larger than the limit of {} MiB", MAX_RECORD >> 20))
        .with_help("clear any stray cell far from the table, or save the sheet as CSV")
}

fn unreadable<Cause: std::fmt::Display>(cause: Cause) -> Error {
    Error::new(format!("the input is a zip archive, but no sound .xlsx workbook ({cause})"))
        .with_help("unpack it, or save the sheet as .xlsx or CSV")
}
