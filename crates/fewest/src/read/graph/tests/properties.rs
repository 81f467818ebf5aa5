//! What holds for every format: no token is lost, and neither size nor saving changes a graph.

use super::*;
use crate::read::graph::edges::Edges;
use crate::read::graph::rows::Layout;
use crate::read::graph::separator::Separator;
use crate::read::graph::stream::{self, Rows};
use crate::read::input::line::Block;
use crate::read::testing::{as_windows_saves, no_token_is_lost, puzzles};
use crate::read::text::row::Separator::Delimiter;

/// A sample of each format with its tokens of data marked, and what joins two tokens in it.
const MARKED: &[(&str, &str)] = &[
    ("‹1› ‹2› ‹5›\n‹2› ‹3› ‹6›\n", " "),
    ("‹a› ‹b› {'weight': ‹5›}\n‹b› ‹c› {'weight': ‹6›}\n", " "),
    ("from,to,km\n‹a›,‹b›,‹5›\n‹b›,‹c›,‹6›\n", ","),
    ("| from | to | km |\n|---|---|---|\n| ‹a› | ‹b› | ‹5› |\n", " | "),
    (
        "  source target  weight\n0      ‹a›      ‹b›       ‹5›\n1      ‹b›      ‹c›       ‹6›\n",
        " ",
    ),
    ("‹4› ‹2›\n‹1› ‹2› ‹5›\n‹2› ‹3› ‹6›\n‹1› ‹3›\n", " "),
    ("‹a› ‹->› ‹b›: ‹5›\n‹b› ‹->› ‹c›: ‹6›\n", " "),
    ("‹a› - ‹b› - ‹5›\n‹b› - ‹c› - ‹6›\n", " "),
    ("‹a›: ‹b›(‹5›), ‹c›(‹2›)\n‹b›: ‹c›(‹6›)\n", ", "),
    ("‹1› ‹2›,‹40› ‹3›,‹15› 4,1\n‹2› ‹3›,‹12›\n", " "),
    ("‹3›\n‹2› ‹2› ‹3›\n‹1› ‹3›\n‹0›\n", " "),
    ("‹0› ‹2› ‹0› ‹0›\n‹0› ‹0› ‹3› ‹0›\n‹0› ‹0› ‹0› ‹4›\n‹5› ‹0› ‹0› ‹0›\n", " "),
    (",‹A›,‹B›\n‹A›,0,‹4›\n‹B›,‹3›,0\n", ",9,"),
    ("graph = {'‹a›': {'‹b›': ‹5›}, '‹b›': {'‹c›': ‹6›}}\n", " "),
    ("n = 4, edges = [[‹0›,‹1›,‹5›],[‹1›,‹2›,‹6›]], source = ‹0›, destination = ‹2›\n", ","),
    ("g = {}\ng['‹a›'] = [('‹b›', ‹5›)]\ng['‹a›'].append(('‹c›', ‹6›))\n", " "),
    (
        r#"{"nodes": [{"id": "‹a›"}, {"id": "b"}], "links": [{"source": "‹a›", "target": "‹b›", "weight": ‹5›}]}"#,
        " ",
    ),
    ("%%MatrixMarket matrix coordinate real general\n‹3› ‹3› ‹2›\n‹1› ‹2› ‹5›\n‹2› ‹3› ‹6›\n", " "),
    ("p sp ‹3› ‹2›\n‹a› ‹1› ‹2› ‹5›\n‹a› ‹2› ‹3› ‹6›\n", " "),
    ("‹3› ‹2› 1\n‹2› ‹4› ‹3› ‹5›\n‹1› ‹4›\n‹1› ‹5›\n", " "),
    ("digraph {\n‹a› ‹->› {‹b› ‹c›} [‹weight›=‹5›];\n‹b› ‹->› ‹d› [weight=‹6›]\n}\n", " "),
    (
        "graph [ directed ‹1› node [ id ‹1› ] node [ id ‹2› ] ‹edge› [ ‹source› ‹1› target ‹2› weight ‹5› ] ]",
        " ",
    ),
    ("*Vertices 3\n*Arcs\n‹1› ‹2› ‹5›\n‹2› ‹3› ‹6›\n", " "),
    ("# ‹a›\n‹b› ‹5›\n‹c› ‹6›\n# ‹b›\n‹c› ‹4›\n", " "),
    ("# GMT Mon\n‹a› ‹b› ‹c›\n‹b› ‹d›\n", " "),
    #[cfg(feature = "xml")]
    (
        "<graphml><graph edgedefault='‹directed›'><node id='‹a›'/><node id='b'/><‹edge› ‹source›='‹a›' target='‹b›'><data key='w'>‹5›</data></edge></graph></graphml>",
        " ",
    ),
    #[cfg(feature = "xml")]
    (
        "<gexf><graph><nodes><node id='‹a›'/><node id='b'/></nodes><edges><‹edge› source='‹a›' target='‹b›' weight='‹5›'/></edges></graph></gexf>",
        " ",
    ),
];

fn read(bytes: &[u8], options: &ReadOptions) -> Vec<Result<String, Error>> {
    let problems = puzzles(Input::new(bytes).and_then(|input| Reader::new(input, options)));
    let described = |it: Problem| format!("{} {:?}", outline(it.graph()), it.ends());
    problems.into_iter().map(|problem| problem.map(described)).collect()
}

#[test]
fn no_token_of_any_format_is_lost() {
    for (marked, joint) in MARKED {
        no_token_is_lost(marked, &["7", "x", "#N/A", "-8"], joint, |text| {
            read(text.as_bytes(), &weighted())
        });
    }
}

#[test]
fn a_graph_is_the_same_as_windows_saves_it() {
    for (text, _) in forms::PLAIN.iter().chain(forms::WEIGHTED).chain(tools::READ) {
        let (text, options) = (text.replace("\r\n", "\n"), ReadOptions::default());
        for (how, bytes) in as_windows_saves(&text) {
            assert_eq!(read(&bytes, &options), read(text.as_bytes(), &options), "{how}: {text}");
        }
    }
}

#[test]
fn a_table_is_the_same_as_spreadsheets_save_it() {
    let saved = [
        "sep=;\r\nfrom;to;km\r\na;b;2,5\r\nb;c;1\r\n",
        "Roads of 2026,,,\n,,,\nfrom,to,km,\na,b,2.5,\n,,,\nb,c,1,\n,,,\n",
        "\"from\",\"to\",\"km\"\n\"a\",\"b\",\"2,5\"\n\"b\",\"c\",\"1\"\n",
        "\tfrom\tto\tkm\n\ta\tb\t2,50\n\tb\u{a0}\tc\t1,00\n",
    ];
    forms::check_all(&saved.map(|text| (text, "a-b:2.5, b-c:1")), &weighted(), forms::is_same);
}

#[test]
fn the_end_of_a_long_file_is_read_as_that_of_a_short_one() {
    for (row, below, last) in [
        ("A B\n", "Output\n1 2\n", 0),
        ("A: B\n", "Ответ: 5\n", 0),
        ("A B\n", "B x\n", 1),
        ("A\n", "A -> B\n", 1),
    ] {
        let edges = |count: usize| {
            let spell = |text: &str, node: usize| {
                text.replace('A', &format!("{node}")).replace('B', &format!("{}", node + 1))
            };
            let rows: String = (10..10 + count).map(|node| spell(row, node)).collect();
            let options = ReadOptions { threads: 3, ..ReadOptions::default() };
            problem(&(rows + &spell(below, 5)), &options).unwrap().graph().edge_count()
        };
        let per_row = usize::from(row.contains('B'));
        assert_eq!(
            [edges(3), edges(30_000)],
            [3 * per_row + last, 30_000 * per_row + last],
            "{row}"
        );
    }
}

/// A layout without its shortcut.
struct Plain<'l>(&'l Layout);

impl Rows for Plain<'_> {
    fn read<'t>(
        &self,
        row: crate::read::input::line::Line<'t>,
        fields: &mut Vec<std::borrow::Cow<'t, str>>,
        edges: &mut Edges<'_>,
    ) -> Result<(), Error> {
        self.0.read(row, fields, edges)
    }
}

fn random_row(rng: &mut fastrand::Rng, layout: &Layout, has_names: bool) -> String {
    let odd =
        "007|-1|x|é|| 5|1.5|#|// c|2147483648|\"3\"|9:|NaN|INF|null|parent|Output|2.|a.|-|a->b";
    let odd = Vec::from_iter(odd.split('|'));
    let mut fields: Vec<String> = (0..layout.width + usize::from(rng.u16(..400) == 0))
        .map(|column| match rng.u8(..100) {
            0..2 => odd[rng.usize(..odd.len())].to_owned(),
            20.. if has_names && column != 2 => {
                format!("{}{}", ["n", "A_", "a.b@", "3-", "x/"][rng.usize(..5)], rng.u16(..))
            }
            _ => (rng.u32(..1 << 31) >> rng.u32(..31)).to_string(),
        })
        .collect();
    if layout.tag.is_some() {
        fields[0] = ["a", "c"][usize::from(rng.u8(..9) == 0)].to_owned();
    }
    fields.join(&char::from(layout.gap).to_string()) + ["\n", "\r\n"][rng.usize(..2)]
}

#[test]
fn the_shortcut_reads_what_the_plain_row_reader_reads() {
    let mut rng = fastrand::Rng::with_seed(6);
    let declared = Some(0..2_100_000_000);
    let (mut csv, mut arcs) =
        (Layout::spaced(4, None, ""), Layout::spaced(4, declared.clone(), ""));
    (csv.separator, csv.gap, csv.columns.ends) = (Separator::Table(Delimiter(b',')), b',', [3, 1]);
    (arcs.tag, arcs.columns.ends, arcs.columns.weight) = (Some(b'a'), [1, 2], Some(3));
    arcs.asides = &['c'];
    let mut tree = Layout { width: 2, header: vec!["parent".into(), "1".into()], ..csv.clone() };
    tree.columns.ends = [0, 1];
    let layouts = [
        tree,
        Layout::spaced(3, None, ""),
        csv,
        arcs,
        Layout::spaced(2, None, ""),
        Layout::spaced(3, Some(0..u32::MAX), "1\t2"),
        Layout::spaced(2, declared, ""),
    ];
    for layout in layouts.iter().cycle().take(1000) {
        let has_names = layout.nodes.is_none() && rng.bool();
        let text = (0..20).map(|_| random_row(&mut rng, layout, has_names)).collect();
        let block = Block { text, first_line: 1 };
        let options = ReadOptions { weighted: rng.bool(), ..ReadOptions::default() };
        for level in crate::cpu::all_levels() {
            let [mut quick, mut plain] = [(); 2].map(|()| Edges::new(block.whole(), &options));
            let stop = |(stop, rest): (_, Block)| (stop, rest.first_line);
            let found = stream::read_block(layout, level, Some(true), &mut quick).map(stop);
            let expected =
                stream::read_block(&Plain(layout), level, Some(true), &mut plain).map(stop);
            assert_eq!((found, quick.batch), (expected, plain.batch), "{}", block.text);
        }
    }
}
