//! The files of other tools, by their specifications.

use super::forms::{check_all, is_error, is_same};
use super::*;

pub(super) const GRAPHML: &str = r#"<?xml version="1.0"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="w" for="edge" attr.name="weight"><default>4</default></key>
  <key id="v" for="node" attr.name="name"/>
  <graph edgedefault="directed">
    <node id="n0"><data key="v">A &amp; B</data></node>
    <edge source="n0" target="n1" targetport="p"><data key="w">2.5</data></edge>
    <node id="n1"><data key="v"><![CDATA[<c>]]></data><port name="p"/></node>
    <node id="n2"><data key="v">d</data></node>
    <edge source="n1" target="n2" directed="false"/>
  </graph>
</graphml>
"#;

pub(super) const READ: &[(&str, &str)] = &[
    #[cfg(feature = "xml")]
    (GRAPHML, "<c>>d:4, A & B><c>:2.5, d><c>:4"),
    #[cfg(feature = "xml")]
    (
        "<gexf><graph><nodes><node id='0' label='a'/><node id='1' label='b'/></nodes><edges>\
         <edge source='0' target='1' weight='2'/><edge source='1' target='1'/></edges></graph></gexf>",
        "a-b:2, b-b:1",
    ),
    (
        "Creator \"x\"\ngraph\n[\n directed 1\n node [ id 7 label \"&#1071;\" graphics [ x 1.0 ] ]\n\
         node [ id 8 label \"b\" ]\n edge [ source 7 target 8 value 3 ]\n]\n",
        "Я>b:3",
    ),
    (
        "*Vertices 3\n1 \"New York\" 0.1 0.2\n2 b\n3 c\n*Arcs\n1 2 5\n*Edges\n2 3 c Blue\n",
        "New York>b:5, b>c:1, c>b:1",
    ),
    ("*network n\n*vertices 4\n*arcslist\n1 2 3\n", "1>2:1, 1>3:1, 4"),
    ("*Vertices 2\n*Matrix\n0 3\n0 0\n", "1>2:3"),
    ("# a\nb 2\nc 3\n# b\nc 4\n# z\n", "a-b:2, a-c:3, b-c:4, z"),
    ("1 First node\n2 Second\n3\n#\n1 2 5\n2 3 6\n", "3-Second:6, First node-Second:5"),
    ("#x.py\n# GMT Mon\n# \na 1\nb {'weight': 2}\nb 0\n", "a-b:2"),
    ("p max 2 1\nn 1 s\nn 2 t\na 1 2 9\n", "1>2:9"),
    ("p min 2 1\nn 1 4\na 1 2 0 9 3\n", "1>2:3"),
    ("a 0 1 5\na 1 2 6\n", "0>1:5, 1>2:6"),
    ("%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 .5\n1 2 .25\n", "1>2:0.75"),
    ("%%MatrixMarket matrix array real general\n2 2\n0\n3\n0\n0\n", "2>1:3"),
    (
        "%%MatrixMarket matrix array real symmetric\n3 3\n0\n3\n0\n0\n4\n0\n",
        "1>2:3, 2>1:3, 2>3:4, 3>2:4",
    ),
    (
        "digraph { edge [weight=2]; Омск -> {b \"c\" + \"d\"}; b:p:n -> <x<i>y</i>> [weight=3] }",
        "b>x<i>y</i>:3, Омск>b:2, Омск>cd:2",
    ),
    (
        "STRICT Graph g {\n a -- b [len=1] b -- a [len=5]\n subgraph s { edge [len=2] c -- d } -- a [len=7] }",
        "a-b:5, a-c:7, a-d:7, c-d:2",
    ),
    (
        "digraph { rankdir=LR a -> b [label=2, penwidth=3, dir=back] -1 -> .5 [label=1][dir=both] }",
        "-1>.5:1, .5>-1:1, b>a:2",
    ),
    ("  source    target  km\n0   Omsk  Ulan Ude   3\n", "Omsk-Ulan Ude:3"),
    ("0.000e+00 1.000e+00 2.500e+00\n1.000e+00 2.000e+00 1.000e+00\n", "0-1:2.5, 1-2:1"),
    (
        r#"{"source":{"0":"a","1":"b"},"target":{"0":"b","1":"c"},"km":{"0":1,"1":2}}"#,
        "a-b:1, b-c:2",
    ),
    (r#"{"columns":["a","b"],"index":["a","b"],"data":[[0,2],[0,0]]}"#, "a>b:2"),
    ("{'p': {'q': {0: {'weight': 30}, 1: {'weight': 12}}}}", "p>q:12, p>q:30"),
    ("{'p': {'q': {'bus': {'weight': 30}, 'tram': {'weight': 12}}}}", "p>q:12, p>q:30"),
    (
        r#"{"directed": true, "links": [{"source": 1, "target": 2, "weight": 3, "type": "undirected"}]}"#,
        "1>2:3",
    ),
    #[cfg(feature = "xml")]
    (
        "<gexf><graph><attributes class='edge'><attribute id='0' title='year'/></attributes>\
         <nodes><node id='a'/><node id='b'/></nodes><edges><edge source='a' target='b'>\
         <attvalues><attvalue for='0' value='1999'/></attvalues></edge></edges></graph></gexf>",
        "a-b:1",
    ),
    #[cfg(feature = "xml")]
    (
        "<gexf><graph><attributes class='edge'><attribute id='0' title='cost'><default>7</default>\
         </attribute></attributes><nodes><node id='a'/><node id='b'/></nodes>\
         <edges><edge source='a' target='b'/></edges></graph></gexf>",
        "a-b:7",
    ),
    (
        "graph [ node [ id 1 label \"&#x42F;\" edge 5 ] edge [ source 1 target 1 value 2 ] ]",
        "Я-Я:2",
    ),
    ("*Vertices 3 1\n*Matrix\n4 5\n", "1-2:4, 1-3:5"),
    ("*Vertices 2\n*Arcs\n1 2 3\n*Partition p\n*Vertices 2\n1\n1\n", "1>2:3"),
    ("# a\na 1\nb 2\n# b\nc 3\n", "a-a:1, a-b:2, b-c:3"),
    ("c---\np sp 2 1\nc---\na 1 2 3\n", "1>2:3"),
    ("%%MatrixMarket matrix coordinate unsigned-integer general\n2 2 1\n1 2 3\n", "1>2:3"),
    ("digraph { subgraph s { a } subgraph s { b } -> c [len=2, headlabel=9] }", "a>c:2, b>c:2"),
    ("digraph { a -> b [key=k, len=1]; a -> b [key=k, len=5] }", "a>b:5"),
    ("strict digraph { a -> b [len=1]; a -> b [dir=back] }", "b>a:1"),
];

#[test]
fn each_format_is_read_by_its_specification() {
    check_all(READ, &weighted(), is_same);
}

#[test]
fn a_named_table_has_no_comments() {
    check_all(&[("a,b\n#c,a\n%d,a\n", "#c-a, %d-a, a-b")], &told(Format::Csv), is_same);
    check_all(&[("from to\n#c to\n", "#c-to, from-to")], &told(Format::Ncol), is_same);
}

#[test]
fn what_a_specification_forbids_or_no_search_can_use_is_refused() {
    let deep = |open: &str| open.repeat(100_000);
    let crowd: String = (0..1200).map(|node| format!("n{node} ")).collect();
    let refused: [(&str, &str); _] = [
        ("digraph { a -- b }", "expected a name"),
        ("digraph { a -> node }", "expected a name"),
        ("digraph { a -> b } c", "expected nothing more"),
        ("digraph { a -> \"b }", "never closed"),
        (&format!("digraph {{ {} }}", deep("{")), "nests too deep"),
        (&format!("graph [ {}", deep("a [ ")), "expected `]`"),
        (&format!("digraph {{ {{{crowd}}} -> {{{crowd}}} }}"), "too many edges"),
        ("graph [ node [ id 1 ] edge [ source 1 target 2 ] ]", "`2` is not declared"),
        ("graph [ node [ id 1 ] egde [ source 1 target 1 ] ]", "is no `edge`"),
        ("*Vertices 2\n*Edges\n1 3\n", "line 3: `3` is not one of the 2 nodes"),
        ("p cnf 3 1\n1 2 0\n", "`cnf` is no graph"),
        ("% asym dynamic\n1 2 1 1\n2 3 1 2\n1 3 1 3\n1 3 -1 4\n", "removes edges"),
        ("from,to\na,b\n#N/A,c\n", "line 3: `#N/A` does not look like a node"),
        ("from,to\n1,2.0\n2,3.0\n", "both `2` and `2.0`"),
        ("[('a', 'b', {'minutes': 6, 'toll': 2})]", "FROM,TO,toll"),
        ("a b {'minutes': 6}\nb c {'toll': 2}\n", "FROM,TO,toll"),
        ("Node 0: 1 2\nNode 1: 2\n", "line 1"),
        ("*Network a\n*Vertices 1\n*Network b\n*Vertices 2\n", "line 3: a second network"),
        ("a --(5)--> b\n", "does not look like a node"),
        ("a b\n#N/A\nc d\n", "line 2: `#N/A`"),
        ("1 2\nnull\n3 4\n", "line 2"),
        ("from,to,km\na,b,1\nTotal,,1\n", "line 3: an end of this edge is missing"),
        ("a,b,N/A\nb,c,5\n", "line 1"),
        ("a b 1 000\nb c 2\n", "line 2"),
        ("a b\nWhat is the way from here?\nc d\n", "line 2"),
        ("edges = [[0,1]]\nweights = [5]\n", "line 2: write each"),
        ("1 2 7\n2 1 3\n", "`directed`"),
    ];
    check_all(&refused, &weighted(), is_error);
}

#[cfg(feature = "xml")]
#[test]
fn damaged_xml_is_refused_at_its_line() {
    let damaged = [
        (GRAPHML.replace("</graphml>", ""), "line 2: this `graphml` is never closed"),
        (
            GRAPHML.replace("<edge source=\"n1\"", "<hyperedge source=\"n1\""),
            "line 10: this `hyperedge` is not read",
        ),
        (GRAPHML.replace("<edge source=\"n1\"", "edge source=\"n1\""), "holds the text"),
        (
            GRAPHML.replace("target=\"n2\"", "target=\"n3\""),
            "line 10: the node `n3` is not declared",
        ),
        (format!("<graphml>{}", "<data>".repeat(100_000)), "nests too deep"),
    ];
    check_all(&damaged.each_ref().map(|(text, why)| (&**text, *why)), &weighted(), is_error);
}
