//! The elements of an XML document, each with its attributes and text, as it closes.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::network::Text;
use super::source::Source;
use crate::Error;
use crate::read::input::line::Block;
use crate::read::text::margin::is_space;

/// The deepest that elements may nest.
const DEEPEST: usize = 256;

pub(super) struct Element<'t> {
    pub(super) name: String,
    attributes: Vec<(String, String)>,
    pub(super) text: String,
    /// What its children have left for it, each a key and a value.
    pub(super) data: Vec<(Text<'t>, Text<'t>)>,
    /// Its opening tag.
    pub(super) tag: &'t str,
}

impl<'t> Element<'t> {
    fn new(start: &BytesStart<'_>, tag: &'t str) -> Result<Self, Error> {
        let attributes = start.attributes().map(|attribute| {
            let attribute = attribute.map_err(malformed)?;
            Ok((
                attribute.key.into_inner().to_owned(),
                unescape(&attribute.value).map_err(malformed)?.into_owned(),
            ))
        });
        let (name, attributes) =
            (start.local_name().into_inner().to_owned(), attributes.collect::<Result<_, Error>>()?);
        Ok(Self { name, attributes, text: String::new(), data: Vec::new(), tag })
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| &**value)
    }

    pub(super) fn need(&self, key: &str) -> Result<Text<'t>, Error> {
        let value = self.get(key).map(|value| value.to_owned().into());
        value.ok_or_else(|| Error::new(format!("this `{}` has no `{key}`", self.name)))
    }
}

fn malformed(error: impl std::fmt::Display) -> Error {
    Error::new(format!("this is not well-formed XML: {error}"))
}

/// Whether `source` is XML whose first element is `root`.
pub(super) fn has_root(source: &Source<'_, '_>, root: &str) -> bool {
    let mut reader = Reader::from_str(source.input.window());
    let first = std::iter::from_fn(|| reader.read_event().ok())
        .find(|event| matches!(event, Event::Start(_) | Event::Eof));
    source.input.window().trim_start().starts_with('<')
        && matches!(first, Some(Event::Start(start)) if start.local_name().into_inner() == root)
}

/// Hands each element to `visit` as it closes, with those that are still open round it.
pub(super) fn walk<'t>(
    block: &'t Block,
    mut visit: impl FnMut(Element<'t>, &mut [Element<'t>]) -> Result<(), Error>,
) -> Result<(), Error> {
    let (mut reader, mut open) = (Reader::from_str(&block.text), Vec::<Element<'t>>::new());
    reader.config_mut().expand_empty_elements = true;
    let blame = |error: Error, part| error.at(&block.text, block.first_line, part);
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let span = block.text.get(start..reader.buffer_position() as usize).unwrap_or_default();
        match (event.map_err(|error| blame(malformed(error), span))?, open.last_mut()) {
            (Event::Start(tag), _) => {
                open.push(Element::new(&tag, span).map_err(|error| blame(error, span))?)
            }
            (Event::End(_), Some(&mut Element { tag, .. })) => {
                let closed = open.pop().map_or(Ok(()), |element| visit(element, &mut open));
                closed.map_err(|error| blame(error, tag))?;
            }
            (Event::CData(text), Some(element)) => element.text += &text.into_inner(),
            (Event::Text(_) | Event::GeneralRef(_), Some(element)) => {
                element.text += &unescape(span).map_err(|error| blame(malformed(error), span))?
            }
            (Event::Text(_), None) if span.contains(|c| c != '`' && !is_space(c)) => {
                return Err(blame(malformed("text stands outside it"), span.trim()));
            }
            (Event::Eof, Some(element)) => {
                return Err(blame(
                    Error::new("this element is never closed").with_help("the file may be cut off"),
                    element.tag,
                ));
            }
            (Event::Eof, None) => return Ok(()),
            _ => {}
        }
        if open.len() > DEEPEST {
            return Err(blame(Error::new(format!("elements nest deeper than {DEEPEST}")), span));
        }
    }
}

/// Refuses text in an element that may hold only elements, where it would be a damaged tag.
pub(super) fn check_no_text(element: &Element<'_>) -> Result<(), Error> {
    match element.text.trim() {
        "" => Ok(()),
        text => Err(Error::new(format!(
            "this `{}` holds the text {}",
            element.name,
            crate::error::quote(text)
        ))),
    }
}

/// The error for an element that the format does not have in this place.
pub(super) fn unexpected(element: &Element<'_>) -> Error {
    Error::new(format!("a graph's {} is not read here", crate::error::quote(&element.name)))
}
