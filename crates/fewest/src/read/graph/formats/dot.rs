//! Graphviz's DOT language: subgraphs, ports, attribute defaults, `strict`, and every kind of ID.
//!
//! The parsers that are published for it are under the GPL, or lack `a -> {b c}` or names beyond
//! ASCII, so the grammar is here.

use foldhash::HashMap;

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::network::{Attributes, Link, Network, Text};
use crate::read::graph::prose::is_among;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::text::cursor::Cursor;
use crate::read::text::margin::is_space;

const DEEPEST: usize = 64;
/// The edges that groups may add beyond one for each byte of the text.
const MOST_IMPLIED: usize = 1 << 20;
/// The most attributes that an edge may have.
const MOST_ATTRIBUTES: usize = 64;
/// Numbers that only say how an edge is drawn.
const DRAWING: &str =
    "penwidth fontsize arrowsize minlen labelangle labeldistance labelfontsize color";
const KEYWORDS: &str = "graph digraph subgraph strict node edge";

pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    Dot::open(Cursor::new(source.input.window(), 1)).is_ok()
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.rest()?;
    let mut dot = Dot::open(Cursor::new(&block.text, block.first_line))?;
    dot.body(Vec::new(), 0)?;
    dot.eat(";")?;
    // What follows a closing fence is talk about the graph.
    if !dot.eat("```")? || dot.cursor.rest().contains('{') {
        dot.cursor.finish()?;
    }
    // igraph numbers the nodes, and keeps their names in an attribute.
    let may_use_labels = dot.network.is_serial("");
    Ok(vec![dot.network.finish(
        Way::of(dot.is_directed),
        may_use_labels,
        &block,
        source.options,
    )?])
}

struct Dot<'t> {
    cursor: Cursor<'t>,
    is_directed: bool,
    /// In a strict graph, the place of the one edge between two nodes.
    places: Option<HashMap<[usize; 2], usize>>,
    network: Network<'t>,
    edge_count: usize,
}

impl<'t> Dot<'t> {
    /// Takes everything up to the graph's `{`.
    fn open(cursor: Cursor<'t>) -> Result<Self, Error> {
        let mut dot = Self {
            cursor,
            is_directed: false,
            places: None,
            network: Network::default(),
            edge_count: 0,
        };
        dot.places = dot.keyword("strict")?.then(HashMap::default);
        dot.is_directed = dot.keyword("digraph")?;
        if !dot.is_directed && !dot.keyword("graph")? {
            return Err(dot.cursor.expected("`graph` or `digraph`"));
        }
        dot.id()?;
        dot.need("{").map(|()| dot)
    }

    /// Takes statements up to a `}`, and returns the nodes that they mention.
    fn body(&mut self, mut defaults: Attributes<'t>, depth: usize) -> Result<Vec<usize>, Error> {
        let (opening, mut members) = (self.cursor.rest(), Vec::new());
        while !self.eat("}")? {
            if self.cursor.is_done() || depth > DEEPEST {
                let fault = if depth > DEEPEST {
                    "nests too deep"
                } else {
                    "is never closed; the file may be cut off"
                };
                return Err(self
                    .cursor
                    .blame(&opening[..0], Error::new(format!("this `{{` {fault}"))));
            }
            if self.keyword("edge")? {
                set(&mut defaults, &self.attributes()?);
                self.check_size(&defaults)?;
            } else if self.keyword("node")? || self.keyword("graph")? {
                self.attributes()?;
            } else if !self.eat(";")? && !self.assignment()? {
                self.chain(&defaults, depth, &mut members)?;
            }
        }
        members.sort_unstable();
        members.dedup();
        Ok(members)
    }

    /// Takes `rankdir = LR`, if such a statement is next.
    fn assignment(&mut self) -> Result<bool, Error> {
        let start = self.cursor;
        if self.id()?.is_some() && self.eat("=")? {
            return self.need_id().map(|_| true);
        }
        self.cursor = start;
        Ok(false)
    }

    /// Takes nodes or subgraphs with edges between, and their attributes.
    fn chain(
        &mut self,
        defaults: &Attributes<'t>,
        depth: usize,
        members: &mut Vec<usize>,
    ) -> Result<(), Error> {
        let (start, mut groups) = (self.cursor, vec![self.group(defaults, depth)?]);
        while self.eat(if self.is_directed { "->" } else { "--" })? {
            groups.push(self.group(defaults, depth)?);
        }
        let (own, at) = (self.attributes()?, self.cursor.since(start).trim_end());
        members.extend(groups.iter().flatten());
        if let ([group], Some((_, name))) = (&groups[..], own.iter().find(|(key, _)| key == "name"))
        {
            group.iter().for_each(|&node| self.network.nodes[node].0 = Some(name.clone()));
        }
        let pairs = groups.windows(2).flat_map(|pair| {
            pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| [from, to]))
        });
        for ends in pairs {
            self.edge_count += 1;
            if self.edge_count > MOST_IMPLIED + self.cursor.offset() {
                return Err(self
                    .cursor
                    .blame(at, Error::new("these groups stand for too many edges")));
            }
            self.link(ends, defaults, &own, at);
        }
        Ok(())
    }

    fn link(
        &mut self,
        [from, to]: [usize; 2],
        defaults: &Attributes<'t>,
        own: &Attributes<'t>,
        at: &'t str,
    ) {
        let (pair, next) = (
            if self.is_directed || from < to { [from, to] } else { [to, from] },
            self.network.links.len(),
        );
        let place = self.places.as_mut().map_or(next, |places| *places.entry(pair).or_insert(next));
        if place == next {
            let id = |node| self.network.nodes.get_index(node).map(|(id, _)| id.clone());
            let ends = [from, to].map(|node| id(node).unwrap_or_default());
            self.network.links.push(Link { ends, attributes: defaults.clone(), way: None, at });
        }
        let link = &mut self.network.links[place];
        set(&mut link.attributes, own);
        // An edge goes the way that its arrowheads are drawn.
        match link.attributes.iter().find(|(key, _)| key == "dir").map(|(_, dir)| &**dir) {
            Some("both" | "none") if self.is_directed => link.way = Some(Way::Symmetric),
            Some("back") if self.is_directed && place == next => link.ends.reverse(),
            _ => {}
        }
    }

    /// Takes a subgraph, or nodes with commas between, and returns the nodes.
    fn group(&mut self, defaults: &Attributes<'t>, depth: usize) -> Result<Vec<usize>, Error> {
        if self.keyword("subgraph")? {
            self.id()?;
            self.need("{")?;
        } else if !self.eat("{")? {
            let mut nodes = Vec::new();
            while nodes.is_empty() || self.eat(",")? {
                let (at, id) = (self.cursor.rest(), self.need_id()?);
                let entry = self.network.nodes.entry(id);
                nodes.push(entry.index());
                entry.or_insert((None, &at[..0]));
                while self.eat(":")? {
                    self.need_id()?;
                }
            }
            return Ok(nodes);
        }
        self.body(defaults.clone(), depth + 1)
    }

    fn attributes(&mut self) -> Result<Attributes<'t>, Error> {
        let mut attributes = Vec::new();
        while self.eat("[")? {
            while !self.eat("]")? {
                let key = self.need_id()?;
                self.need("=")?;
                let value = self.need_id()?;
                attributes.extend((!is_among(&key, DRAWING)).then_some((key, value)));
                let _ = self.eat(",")? || self.eat(";")?;
            }
        }
        self.check_size(&attributes).map(|()| attributes)
    }

    fn check_size(&self, attributes: &Attributes<'t>) -> Result<(), Error> {
        (attributes.len() <= MOST_ATTRIBUTES)
            .then_some(())
            .ok_or_else(|| self.cursor.expected("fewer attributes"))
    }

    fn need_id(&mut self) -> Result<Text<'t>, Error> {
        self.id()?.ok_or_else(|| self.cursor.expected("a name"))
    }

    /// Takes a word, a number, quoted strings with `+` between, or HTML.
    fn id(&mut self) -> Result<Option<Text<'t>>, Error> {
        self.skip()?;
        let rest = self.cursor.rest();
        let unclosed = self.cursor;
        let unclosed = || unclosed.blame(&rest[..0], Error::new("this string is never closed"));
        if rest.starts_with(['"', '“']) {
            let mut text = Text::from(self.quoted().ok_or_else(unclosed)?);
            while self.eat("+")? {
                self.skip()?;
                text += self.quoted().ok_or_else(unclosed)?;
            }
            let escapes = [("\\\r\n", ""), ("\\\n", ""), ("\\\"", "\"")];
            let unescape = |text: Text<'t>, (from, to)| {
                if text.contains(from) { text.replace(from, to).into() } else { text }
            };
            return Ok(Some(escapes.into_iter().fold(text, unescape)));
        }
        if self.cursor.eat("<") {
            let mut depth = 1_usize;
            let html = self.cursor.take_while(|c| {
                depth = depth + usize::from(c == '<') - usize::from(c == '>');
                depth > 0
            });
            return self.cursor.eat(">").then_some(Some(html.into())).ok_or_else(unclosed);
        }
        Ok(self.cursor.attempt(|cursor| {
            let (start, is_negative) = (*cursor, cursor.eat("-"));
            let word = cursor.take_while(|c| is_letter(c) || c == '.');
            let is_number =
                word.chars().all(|c| c.is_ascii_digit() || c == '.') && word.parse::<f64>().is_ok();
            let is_name = !is_negative
                && !word.is_empty()
                && !word.contains('.')
                && !is_among(word, KEYWORDS);
            (is_number || is_name).then(|| cursor.since(start).into())
        }))
    }

    fn quoted(&mut self) -> Option<&'t str> {
        let closing =
            if self.cursor.eat("“") { "”" } else { self.cursor.eat("\"").then_some("\"")? };
        let mut is_escaped = false;
        let text = self.cursor.take_while(|c| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            was_escaped || !closing.starts_with(c)
        });
        self.cursor.eat(closing).then_some(text)
    }

    fn keyword(&mut self, keyword: &str) -> Result<bool, Error> {
        self.skip()?;
        Ok(self
            .cursor
            .attempt(|it| it.take_while(is_letter).eq_ignore_ascii_case(keyword).then_some(()))
            .is_some())
    }

    fn eat(&mut self, token: &str) -> Result<bool, Error> {
        self.skip().map(|()| self.cursor.eat(token))
    }

    fn need(&mut self, token: &str) -> Result<(), Error> {
        if self.eat(token)? { Ok(()) } else { Err(self.cursor.expected(&format!("`{token}`"))) }
    }

    /// Passes over space and comments.
    fn skip(&mut self) -> Result<(), Error> {
        loop {
            let rest = self.cursor.skip_blank().rest();
            if rest.starts_with('#') || rest.starts_with("//") {
                self.cursor.take_line();
            } else if let Some(comment) = rest.strip_prefix("/*") {
                let unclosed =
                    || self.cursor.blame(&rest[..2], Error::new("this comment is never closed"));
                self.cursor.take(comment.find("*/").ok_or_else(unclosed)? + "/**/".len());
            } else {
                return Ok(());
            }
        }
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || is_space(c))
}

/// Adds the `later` attributes, which replace those of the same name.
fn set<'t>(attributes: &mut Attributes<'t>, later: &Attributes<'t>) {
    for pair in later {
        attributes.retain(|(key, _)| *key != pair.0);
        attributes.push(pair.clone());
    }
}
