//! Files as people write them, each beside the graph that it means or the error that it earns.

use super::*;

pub(super) const PLAIN: &[(&str, &str)] = &[
    ("a b\nb c\n", "a-b, b-c"),
    ("  1\t2 \r\n\r\n2   3  # last\r\n", "1-2, 2-3"),
    ("```\n7 007\n7 7\n9\n```\n", "007-7, 7-7, 9"),
    ("\"New York\" Boston\n", "Boston-New York"),
    ("New York\tBoston\nOmsk\tBoston\n", "Boston-New York, Boston-Omsk"),
    ("# Directed graph: votes\n# Nodes: 2 Edges: 1\n30\t14\n", "30>14"),
    ("# Undirected graph: votes\n30\t14\n", "14-30"),
    ("% asym posweighted\n% 1 2 2\n1 2 5\t1200\n", "1>2"),
    ("% sym unweighted\n1 2\n", "1-2"),
    ("My little graph\n10 20\n20 30\n", "10-20, 20-30"),
    ("Roads of the region\nOmsk Perm\nPerm Ufa\n", "Omsk-Perm, Perm-Ufa"),
    ("Пример 1:\nа б\n", "а-б"),
    ("source target\na b\n", "a-b"),
    ("start end\nend a\n", "a-end, end-start"),
    ("start 1\n1 2\n2 3\n", "1-2, 1-start, 2-3"),
    ("a b {}\nb c {'colour': 'red'}\n", "a-b, b-c"),
    ("4 2\n1 2 5\n2 3 5\n", "1-2, 2-3, 4"),
    ("3 1\n0 1 5\n", "0-1, 2"),
    ("4000000000 1\n1 2\n", "1-2, 1-4000000000"),
    ("Source;Target\r\nОмск;\"New York\"\r\nTver;New York\r\n", "New York-Tver, New York-Омск"),
    ("sep=;\nRoads;\n;\nОткуда;Куда\na;b\n;\n", "a-b"),
    ("id,to,from\n1,a,b\n2,b,c\n", "a-b, b-c"),
    (",source,target\n0,5,6\n1,6,7\n", "5-6, 6-7"),
    ("city1,city2\nOmsk,Perm\n", "Omsk-Perm"),
    ("v1,v2\nv3,v4\n", "v1-v2, v3-v4"),
    ("a, \"b, c\"\nd,a\nq,\n", "a-b, c, a-d, q"),
    ("Source,Target,Type\na,b,Directed\n", "a>b"),
    ("| from | to |\n|---|---|\n| a | b |\n", "a-b"),
    ("user:1 user:2\n10.0.0.1:80 user:2\n", "10.0.0.1:80-user:2, user:1-user:2"),
    ("Rostov-on-Don,Ulan-Ude\nUlan-Ude,Omsk\n", "Omsk-Ulan-Ude, Rostov-on-Don-Ulan-Ude"),
    ("Saint - Denis,Paris\nLyon - Nord,Paris\n", "Lyon - Nord-Paris, Paris-Saint - Denis"),
    ("from,to\r\n\"New\r\nYork\",c\r\n", "New York-c"),
    ("from;to;note\na;b;\"x -> y\n\n# \"\"z\"\"\n\"\nb;c;\n", "a-b, b-c"),
    ("from,to,note\na,b,5\" disk\nb,c,3\"\n", "a-b, b-c"),
    ("4\n[[0,1],[1,2]]\n", "0-1, 1-2, 3"),
    ("My test\n2\n[('a', 'b')]\n", "a-b"),
    (r#"{"a":["c --> d"],"b":[]}"#, "a>c --> d, b"),
    ("{'a->b': ['c']}", "a->b>c"),
    ("graph = {}\ngraph['you'] = ['a',\n  'b']\ngraph['z'] = []\n", "you>a, you>b, z"),
    ("g = {1: [2]}\ng[2] = [3]\npaths[1] = [1]\n", "1>2, 2>3"),
    ("graph = {1: [2]}\npaths[1] = [1]\n", "1>2"),
    ("bfs({1: [2, 3], 2: [1, 3]}, start)\n", "1>2, 1>3, 2>1, 2>3"),
    (r#"{"graph": {"directed": true, "edges": [[1, 2]]}}"#, "1>2"),
    (r#"{"nodes": [{"id": "a"}, {"id": "b"}], "adjacency": [[{"id": "b"}], []]}"#, "a>b"),
    ("- a -> b\n2. b -> c\n", "a>b, b>c"),
    ("My graph\na b\n", "a-b"),
    ("Omsk Perm\n\nUfa Tver\n", "Omsk-Perm, Tver-Ufa"),
    ("1 2 2020-01-01\n", "1-2"),
    ("-1 -2\n-2 3\n", "-1--2, -2-3"),
    ("a -> b -> c\nc → a, d\nz\n", "a>b, b>c, c>a, c>d, z"),
    ("a->b, c->d; d<-e\n", "a>b, c>d, e>d"),
    ("root 1\n1 2\n", "1-2, 1-root"),
    ("3 0\n", "0-3"),
    ("a->b c->d\n", "a>b, c>d"),
    ("(0,0): (0,1), (1,0)\n", "(0,0)>(0,1), (0,0)>(1,0)"),
    ("a -- b\nb - c\n", "a-b, b-c"),
    ("a <-> b\nb -> c\n", "a>b, b>a, b>c"),
    ("start-A\nA-end\n", "A-end, A-start"),
    (
        "Flights this week\nNew York -> Route 66\nRoute 66 -> Omsk\n",
        "New York>Route 66, Route 66>Omsk",
    ),
    (
        "digraph G {\n rankdir=LR;\n node [shape=box];\n a -> \"b c\";\n z [label=\"Z\"];\n}\n",
        "a>b c, z",
    ),
    ("graph { a -- b; b -- c }\n", "a-b, b-c"),
    ("a: b c\nb: c\nc:\nz: -\n", "a>b, a>c, b>c, z"),
    ("Graph:\n0: [1, 2]\n1: []\n", "0>1, 0>2"),
    ("0:1,2\n1:2\n", "0>1, 0>2, 1>2"),
    ("Omsk: New York, Perm\n", "Omsk>New York, Omsk>Perm"),
    ("0 -> 1 2\n1 -> 2\n", "0>1, 0>2, 1>2"),
    ("0 1 0\n0 0 1\n0 0 0\n", "0>1, 1>2"),
    ("2\n0 1\n0 0\n", "1>2"),
    (",A,B\nA,0,1\nB,0,0\n", "A>B"),
    ("graph = {'a': ['b'], 'b': {'c'}, 'z': []}\nseen = []\n", "a>b, b>c, z"),
    ("карта = {\n  “start”: [“n”],\n  “n”: [“end”],\n}\n", "n>end, start>n"),
    ("[[0,1],[1,2],[2,0]]", "0-1, 0-2, 1-2"),
    ("[('a', 'b'), ('b', 'c')]", "a-b, b-c"),
    ("(1, 2), (2, 3)\n(3, 4)\n", "1-2, 2-3, 3-4"),
    ("[[1,2],[3],[3],[]]", "0>1, 0>2, 1>3, 2>3"),
    ("graph = [[1,3],[0,2],[1,3],[0,2]]", "0>1, 0>3, 1>0, 1>2, 2>1, 2>3, 3>0, 3>2"),
    ("adjList = [[2],[1]]", "1>2, 2>1"),
    ("Input: n = 3, edges = [[0,1]]", "0-1, 2"),
    ("isConnected = [[1,1],[0,1]]", "0>0, 0>1, 1>1"),
    (
        r#"{"directed": true, "graph": {}, "nodes": [{"id": "z"}, {"id": 1}, {"id": 2}], "links": [{"source": 1, "target": 2}]}"#,
        "1>2, z",
    ),
    (
        "{\"source\": \"a\", \"target\": \"b\"}\n{\"source\": \"b\", \"target\": \"c\"}\n",
        "a-b, b-c",
    ),
    ("[{\"source\": \"a\", \"target\": \"b\"}]", "a-b"),
    (r#"{"directed": "true", "edges": [[1, 2]]}"#, "1>2"),
    ("defaultdict(<class 'list'>, {0: [1, 2], 1: [2, 3]})\n", "0>1, 0>2, 1>2, 1>3"),
    ("defaultdict(<function <lambda> at 0x7f>, {0: [1, 2]})\n", "0>1, 0>2"),
    ("graph = defaultdict(list, {0: [1, 2]})\nqueue = deque([(0, 0)])\n", "0>1, 0>2"),
    ("g = defaultdict(list)\ng[0].append(1)\ng[1].append(2)\n", "0>1, 1>2"),
    ("OrderedDict([('a', ['b']), ('b', [])])\n", "a>b"),
    ("EdgeView([(0, 1), (1, 2)])\n", "0-1, 1-2"),
    ("array([[0., 1., 0.],\n       [0., 0., 1.],\n       [0., 0., 0.]])\n", "0>1, 1>2"),
    ("{(0,0): [(0, 1), (1,0)], (0, 1): []}", "(0, 0)>(0, 1), (0, 0)>(1, 0)"),
    ("g = {}\ng[(0, 0)] = [(0, 1)]\n", "(0, 0)>(0, 1)"),
    ("[((0, 0), (0, 1)), ((0, 1), (1, 1))]", "(0, 0)-(0, 1), (0, 1)-(1, 1)"),
    ("((0, 1), (1, 2))", "0-1, 1-2"),
    ("%%MatrixMarket matrix coordinate pattern symmetric\n% c\n3 3 1\n2 1\n", "1-2, 3"),
    ("c roads\np sp 3 1\nc more\na 1 2 5\n", "1>2, 3"),
    ("p edge 2 1\ne 1 2\n", "1-2"),
    ("p tw 2 1\n1 2\n", "1-2"),
    ("% mesh\n4 2\n2 4\n1\n\n1\n", "1-2, 1-4, 3"),
];

pub(super) const WEIGHTED: &[(&str, &str)] = &[
    ("1, 2, 0.5\n2, 3, 1\n", "1-2:0.5, 2-3:1"),
    ("a b 0.50\nb c 1e2\n", "a-b:0.5, b-c:100"),
    ("1 2 0,5\n2 3 1,5\n", "1-2:0.5, 2-3:1.5"),
    ("a;b;0,5\n", "a-b:0.5"),
    ("year,cost,from,to\n1999,\"2,5\",a,b\n", "a-b:2.5"),
    ("Alice,Bob,minutes\na,b,7\n", "a-b:7"),
    ("a b {'colour': 'red', 'weight': 3}\n", "a-b:3"),
    ("0 1 5\n2 0 3\n1 2 4\n", "0-1:5, 0-2:3, 1-2:4"),
    ("a -> b 5\nb -> c: 2\nc -> d (1)\nd -> e [weight=4]\n", "a>b:5, b>c:2, c>d:1, d>e:4"),
    ("0 -> 1 5\n1 -> 2 7\n", "0>1:5, 1>2:7"),
    ("a-b 5\nb-c: 2\n", "a-b:5, b-c:2"),
    ("a: b(5) c(2)\nb: (c, 1)\n", "a>b:5, a>c:2, b>c:1"),
    ("a: b 5, c 2\n", "a>b:5, a>c:2"),
    ("a: {b: 5, c: 2}\n", "a>b:5, a>c:2"),
    ("0 2 inf\nNaN 0 0\n∞ inf 0\n", "0>1:2, 1>2:0"),
    ("0 2 - 0\n0 0 3 0\n0 0 0 0\n0 0 0 0\n", "0>1:2, 1>2:3, 3"),
    ("{'a': {'b': 5}, 'b': {'c': {'weight': 2}}, 'c': [('a', 1)]}", "a>b:5, b>c:2, c>a:1"),
    ("times = [[2,1,1],[2,3,4]], n = 3, k = 2", "2>1:1, 2>3:4"),
    ("g = dict()\ng[\"s\"] = {}\ng[\"s\"][\"a\"] = 6\ncosts[\"a\"] = 6\n", "s>a:6"),
    ("[[(1, 5)], []]", "0>1:5"),
    ("{('a', 'b'): 5, ('b', 'c'): {'weight': 2}}", "a>b:5, b>c:2"),
    ("{(0, 0): [((0, 1), 5)], (0, 1): {(1, 1): 2}}", "(0, 0)>(0, 1):5, (0, 1)>(1, 1):2"),
    ("g = defaultdict(list)\ng['a'].append(('b', 5))\n", "a>b:5"),
    ("%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 .5\n", "1>2:0.5"),
    ("3 2 001\n2 7 3 4\n1 7\n1 4\n", "1-2:7, 1-3:4"),
];

/// Checks every case before failing, so that one run shows all that are wrong.
pub(super) fn check_all(
    cases: &[(&str, &str)],
    options: &ReadOptions,
    is_right: fn(&str, &str) -> bool,
) {
    let read = |text| problem(text, options).and_then(Problem::into_graph);
    let found =
        |text| read(text).map_or_else(|error| format!("error: {error}"), |graph| outline(&graph));
    let results = cases.iter().map(|&(text, expected)| (text, found(text), expected));
    let wrong: Vec<_> = results.filter(|(_, found, expected)| !is_right(found, expected)).collect();
    let report: Vec<_> = wrong.iter().map(|case| format!("{case:?}")).collect();
    assert!(wrong.is_empty(), "{}", report.join("\n"));
}

pub(super) fn is_same(found: &str, expected: &str) -> bool {
    found == expected
}

pub(super) fn is_error(found: &str, expected: &str) -> bool {
    found.starts_with("error: ") && found.contains(expected)
}

#[test]
fn each_form_is_found_by_its_content() {
    check_all(PLAIN, &ReadOptions::default(), is_same);
    check_all(WEIGHTED, &weighted(), is_same);
}

#[test]
fn what_is_ambiguous_names_the_flag_that_settles_it() {
    let ambiguous = [
        ("a b c\nb c\n", "input-format = adjacency", Format::Adjacency, "a>b, a>c, b>c"),
        ("0 1 2\n1 2\n2 3\n", "input-format = adjacency", Format::Adjacency, "0>1, 0>2, 1>2, 2>3"),
        ("#rust,#go\nzig,#go\n", "input-format = csv", Format::Csv, "#go-#rust, #go-zig"),
        ("a knows b\n", "columns", Format::Edges, "a-knows"),
        ("3 3\n2 3\n1 3\n1 2\n", "input-format = metis", Format::Metis, "1-2, 1-3, 2-3"),
        ("3 1\n1 2\n", "input-format = contest", Format::Contest, "1-2, 3"),
        ("[[1,2],[0,2],[0,1]]", "input-format = edges", Format::Edges, "0-1, 0-2, 1-2"),
        ("% bip unweighted\n1 1\n", "input-format = edges", Format::Edges, "1-1"),
        ("# Nodes: 3 Edges: 2\n1 2\n", "input-format = edges", Format::Edges, "1-2"),
    ];
    for (text, flag, format, meant) in ambiguous {
        check_all(&[(text, flag)], &ReadOptions::default(), is_error);
        check_all(&[(text, meant)], &told(format), is_same);
    }
}

#[test]
fn a_broken_file_is_refused_with_its_line_and_cause() {
    let broken = [
        ("# nothing\n\n", "has no graph"),
        ("hello\n", "line 1: no line of the input holds an edge"),
        ("a b 1\nb c -1\n", "line 2: the weight `-1` is negative"),
        ("a b 1\nb c nan\n", "line 2: the weight `nan` is not finite"),
        ("a b 1\nb c 2\nc d\n", "line 3: an edge has no weight"),
        ("from,to,weight\na,b,far\n", "line 2: the weight `far` is not a number"),
        ("a,b,1.5\nb,c,\"1,200\"\n", "both points and commas"),
        ("a;b;1,5\nb;c;1.200\n", "both points and commas"),
        ("1 2 5\n2 3 5\n3 4\n", "line 3: this line has 2 fields"),
        ("a,b\n\"c,d\n", "line 2: a quote is not closed"),
        ("from,to\n\"a,b\nc,d\n\"e,f\n", "line 2: this quote is not closed"),
        ("from,to,weight\n\"a\nb\",c,1\nc,d,-1\n", "line 4: the weight `-1` is negative"),
        ("1 2\n2 3\nTotal:\n2\n", "line 3: `Total:` does not look like a node"),
        ("New York Boston\nBoston Omsk\nOmsk Perm\n", "line 1: `Boston` is a node"),
        ("from,to,price,hours\na,b,1,2\n", "FROM,TO,hours"),
        ("G.add_edge(1, 2)\n", "line 1: an end of this edge is missing"),
        ("1 2, 2 3, 3 4\n", "does not look like a node"),
        ("3 77\n1 2 5\n", "line 1: the header promises 77 edges, but the file has 1"),
        (
            "%%MatrixMarket matrix coordinate pattern general\n3 3 77\n1 2\n",
            "line 2: the header promises 77",
        ),
        (
            "%%MatrixMarket matrix coordinate pattern general\n3 3 1\n1 4\n",
            "line 3: `4` is not one of the 3 nodes",
        ),
        ("%%MatrixMarket matrix coordinate pattern general\n3 4 0\n", "3 by 4"),
        ("p sp 1999999999 1\na 1 2 3\n", "too many for only 1 edges"),
        ("p sp 1999999999 1999999999\na 1 2 3\n", "but the file has 1"),
        ("p sp 2 2\na 1 2 3\ne 1 2 3\n", "line 3: expected an edge, which starts with `a`"),
        ("5 4\n2\n1 3\n2 4\n", "promises 4 edges, but the file has 2"),
        ("g['s'] = {}\ng['s']['a'] = -6\n", "line 2: the weight `-6` is negative"),
        ("g = {1: [2]}\ng[node] = [4]\n", "line 2: this changes `g`"),
        ("a -> b\n -> c\n", "line 2: an arrow lacks a node"),
        ("{'a': ['b'],\n 'b': [", "never closed"),
        (r#"{"directed": "maybe", "edges": [[1, 2]]}"#, "expected true or false"),
        ("n = 2, edges = [[0,5]]", "do not fit 2 nodes"),
        ("a,b,\"1,200\"\nb,c,300\n", "may mean 1.2 or 1200"),
    ];
    check_all(&broken, &weighted(), is_error);
}

#[test]
fn columns_are_chosen_by_name_or_number() {
    let text = "a,b,c,d\nx,y,z,4\n";
    let with = |columns: &[&str], header| ReadOptions {
        columns: columns.iter().map(|&column| column.to_owned()).collect(),
        header,
        ..weighted()
    };
    check_all(&[(text, "x-z:4")], &with(&["C", "a", "d"], None), is_same);
    check_all(&[(text, "y-z:4")], &with(&["2", "3", "4"], Some(true)), is_same);
    let unweighted = ReadOptions { weighted: false, ..with(&["1", "2"], Some(false)) };
    check_all(&[(text, "a-b, x-y")], &unweighted, is_same);
    check_all(&[(text, "its columns are a, b, c, d")], &with(&["a", "target"], None), is_error);
}

#[test]
fn a_note_says_only_that_weights_and_options_disagree() {
    let notes = |text, options| notes(text, &options);
    assert_eq!(notes("4 4\n1 2\n2 3\n3 4\n", ReadOptions::default()), "");
    assert_eq!(notes("0 1 0\n0 0 1\n0 0 0\n", ReadOptions::default()), "");
    assert_eq!(notes("a;b;1,200\nb;c;0,125\n", weighted()), "");
    assert!(notes("a b -1\n", ReadOptions::default()).contains("weights were ignored"));
    assert!(notes("a b\n", weighted()).contains("each weighs 1"));
}

#[test]
fn the_lines_above_a_lone_hash_are_nodes_if_the_edges_join_only_them() {
    let read = [
        ("1 Omsk\n2 Ulan Ude\n3 Tver\n#\n1 2 by train\n", "Omsk-Ulan Ude, Tver"),
        ("1 January\n2 March\n#\n1 2\n", "January-March"),
        ("1 town\n2 town\n#\n1 2\n", "1-2"),
        ("a b\nb c\n#\nc d\n", "a-b, b-c, c-d"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
    check_all(&[("a b\nc d\n#\na c\n", "tgf")], &ReadOptions::default(), is_error);
}

#[test]
fn a_table_of_nodes_joins_each_to_its_parent() {
    let read = [
        ("id,name,parent_id\n1,root,\n2,left,1\n3,leaf,2\n4,other,NULL\n", "1-2, 2-3, 4"),
        ("id,name,parent\n1,root,\n2,left,root\n3,leaf,left\n", "leaf-left, left-root"),
        (",name,parent_id\n0,root,\n1,leaf,0\n", "0-1"),
        ("employee,age,manager\nAnna,41,\nBoris,30,Anna\n", "Anna-Boris"),
        (
            r#"[{"id": 1, "name": "a", "parent_id": null}, {"id": 2, "name": "b", "parent_id": 1}]"#,
            "1-2",
        ),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
    check_all(&[("id,name,next\n1,a,2\n2,b,1\n", "FROM,TO")], &ReadOptions::default(), is_error);
}

#[test]
fn commas_part_the_edges_of_a_line() {
    let read = [
        ("A-B:5, B-C:2\n", "A-B:5, B-C:2"),
        ("A-B:5,B-C:2\nC-D:1,D-E:7\n", "A-B:5, B-C:2, C-D:1, D-E:7"),
        ("A-B 5, B-C 2\n", "A-B:5, B-C:2"),
        ("A - B: 5, B - C: 2\n", "A-B:5, B-C:2"),
        ("A-B, B-C\n", "A-B, B-C"),
    ];
    check_all(&read, &weighted(), is_same);
    check_all(&[("a -> b, c -> d, e\n", "between two arrows")], &weighted(), is_error);
}

#[test]
fn a_dict_with_pairs_for_keys_is_directed() {
    let read = [
        ("{(0, 1): 5}", "0>1:5"),
        ("{(0, 1): 5,\n (1, 2): 3}", "0>1:5, 1>2:3"),
        ("{(a, b): 5, (b, c): 3}", "a>b:5, b>c:3"),
        ("edges = {('u', 'v'): 5}", "u>v:5"),
        ("{('a', 'b'): {'weight': 5}, ('b', 'c'): {'weight': 3}}", "a>b:5, b>c:3"),
    ];
    check_all(&read, &weighted(), is_same);
}
