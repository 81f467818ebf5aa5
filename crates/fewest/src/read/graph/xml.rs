//! An XML document as a tree of elements.

use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::element::{DEEPEST, Element};
use crate::Error;
use crate::read::input::line::Block;
use crate::read::text::margin::{is_space, trim};

/// Whether `text` is XML whose first element is `root`.
pub(super) fn has_root(text: &str, root: &str) -> bool {
    let mut reader = Reader::from_str(text);
    let mut events = std::iter::from_fn(|| reader.read_event().ok());
    text.trim_start().starts_with('<')
        && matches!(events.find(|event| matches!(event, Event::Start(_) | Event::Eof)),
            Some(Event::Start(start)) if start.local_name().into_inner() == root)
}

/// The first element of `document`, with all that is in it.
pub(super) fn root(document: &Block) -> Result<Element<'_>, Error> {
    let (mut reader, mut open) = (Reader::from_str(&document.text), Vec::new());
    let mut inner = Element::new(document, "");
    reader.config_mut().expand_empty_elements = true;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let span = document.text.get(start..reader.buffer_position() as usize).unwrap_or_default();
        let malformed = |cause: &dyn std::fmt::Display| {
            document
                .whole()
                .blame(span, Error::new(format!("this is not well-formed XML: {cause}")))
        };
        match event.map_err(|error| malformed(&error))? {
            Event::Start(_) if open.len() == DEEPEST => return Err(inner.fault("nests too deep")),
            Event::Start(_) if open.is_empty() && !inner.children.is_empty() => {
                return Err(malformed(&"it has a second root"));
            }
            Event::Start(tag) => {
                let element = element(document, &tag, span).map_err(|error| malformed(&error))?;
                open.push(std::mem::replace(&mut inner, element));
            }
            Event::End(_) if let Some(outer) = open.pop() => {
                let closed = std::mem::replace(&mut inner, outer);
                inner.children.push(Element { text: trim(&closed.text).to_owned(), ..closed });
            }
            Event::Text(_) if open.is_empty() && span.contains(|c| c != '`' && !is_space(c)) => {
                return Err(malformed(&"text stands outside it"));
            }
            Event::Text(_) | Event::GeneralRef(_) => {
                inner.text += &escape::unescape(span).map_err(|error| malformed(&error))?;
            }
            Event::CData(text) => inner.text += &text.into_inner(),
            Event::Eof if open.is_empty() => {
                return inner.children.pop().ok_or_else(|| malformed(&"it has no element"));
            }
            Event::Eof => return Err(inner.fault("is never closed; the file may be cut off")),
            _ => {}
        }
    }
}

/// The element that `tag` opens, as slices of the `span` of the document that holds it.
fn element<'t>(
    document: &'t Block,
    tag: &BytesStart<'_>,
    span: &'t str,
) -> quick_xml::Result<Element<'t>> {
    let (inside, name) = (
        &span[span.find('<').map_or(0, |at| at + 1)..][..tag.len()],
        tag.name().into_inner().len(),
    );
    let mut element = Element::new(document, inside[..name].rsplit(':').next().unwrap_or_default());
    for attribute in Attributes::new(inside, name) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        element.attributes.push((attribute.key.into_inner().into(), value));
    }
    Ok(element)
}
