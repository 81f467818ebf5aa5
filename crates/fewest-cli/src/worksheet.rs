//! `generate --html`: a worksheet, and its key in another file.

use std::io::Write;
use std::path::{Path, PathBuf};

use fewest::Error;
use fewest::input::printable;
use fewest::replay::{Language, Worksheet};

use crate::console::{Console, Stop};
use crate::explain::language;
use crate::save::{Destination, Force, Kind};

const WORKSHEETS: &str = "Worksheets";

#[derive(Debug, clap::Args)]
pub(crate) struct Printing {
    /// Write the puzzles as a worksheet to print, and their answers to another file
    #[arg(long, value_name = "FILE", help_heading = WORKSHEETS)]
    html: Option<PathBuf>,
    /// The file for the answers [default: that of --html, with -key before its ending]
    #[arg(long, value_name = "FILE", requires = "html", help_heading = WORKSHEETS)]
    key: Option<PathBuf>,
    /// The language of the worksheet [default: the locale's, else en]
    #[arg(long, value_name = "LANGUAGE", value_parser = language(), ignore_case = true)]
    #[arg(requires = "html", help_heading = WORKSHEETS)]
    lang: Option<Language>,
    #[command(flatten)]
    force: Force,
}

/// A worksheet that is being filled, and where it will go.
pub(crate) struct Handout {
    pub(crate) worksheet: Worksheet,
    language: Language,
    sheet: Destination,
    key: Destination,
}

impl Printing {
    /// The worksheet for `number` puzzles, if one is asked for.
    pub(crate) fn begin(&self, seed: u64, number: u64) -> Result<Option<Handout>, Error> {
        let Some(sheet) = &self.html else { return Ok(None) };
        Worksheet::check_size(number)?;
        let key = self.key.clone().unwrap_or_else(|| key_beside(sheet));
        let is_same = std::path::absolute(&key).ok() == std::path::absolute(sheet).ok();
        if is_same || same_file::is_same_file(&key, sheet).unwrap_or(false) {
            let error = Error::new("the key would be written over the worksheet");
            return Err(error.with_help("give --key another name"));
        }
        let language = self.lang.unwrap_or_else(Language::of_locale);
        let page = |path| Destination::new(path, Kind::Page, self.force, &[]);
        let (sheet, key) = (page(sheet)?, page(&key)?);
        Ok(Some(Handout { worksheet: Worksheet::new(seed, language), language, sheet, key }))
    }
}

impl Handout {
    pub(crate) fn save(&self) -> Result<(), Error> {
        self.sheet.write(self.worksheet.html().as_bytes())?;
        self.key.write(self.worksheet.key().as_bytes())
    }

    pub(crate) fn announce(&self, console: &mut Console) -> Result<(), Stop> {
        let [sheet, key] = [&self.sheet, &self.key].map(|file| file.path().to_string_lossy());
        let (sheet, key) = (printable(&sheet), printable(&key));
        let english = format!("Open {sheet} in a browser to print it. The answers are in {key}.");
        let russian = format!("Откройте {sheet} в браузере и распечатайте. Ответы — в {key}.");
        Ok(writeln!(console, "{}", self.language.pick(english, russian))?)
    }
}

fn key_beside(sheet: &Path) -> PathBuf {
    let mut name = sheet.file_stem().unwrap_or_default().to_owned();
    name.push("-key");
    sheet.with_file_name(name).with_added_extension(sheet.extension().unwrap_or_default())
}
