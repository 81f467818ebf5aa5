//! Python files as learners write them, and what is said about them.

use crate::{Folder, RIGHT, programs};

#[test]
fn a_saved_failure_reads_back_and_never_replaces_the_program() {
    for (puzzle, parameters, verb, answer) in [
        ("lock", "deadends, target", "solve", "0\n"),
        ("maze", "grid", "solve --moves 8", "0\n"),
        ("sudoku", "board", "check", "true\n"),
        ("graph", "n, edges, source, destination", "solve", "0\n"),
    ] {
        let folder = Folder::with(format!("def solve({parameters}): return 7"));
        assert_eq!(folder.run(&format!("{puzzle} stress s.py --save s.py")).code, 2);
        assert_eq!(folder.run(&format!("{puzzle} stress s.py --save in --plain")).out, "failed\n");
        assert_eq!(folder.run(&format!("{puzzle} {verb} in --plain")).out, answer);
    }
}

#[test]
fn prints_input_and_a_driver_do_no_harm() {
    let noise = "    print('{}'); sys.stdout.write('x'); os.write(1, b'y\\n')\n    marks =";
    let folder = Folder::with(RIGHT.replace("    marks =", noise) + "is_valid(input())\n");
    folder.write("random.py", "raise SystemExit('not the real one')");
    let run = folder.run("sudoku stress s.py --plain -n 20");
    assert_eq!(run.out, "passed\n");
    assert!(run.err.contains("as far as line 6: EOFError"), "{}", run.err);
}

#[test]
fn a_program_saved_on_windows_runs() {
    let text = format!("\u{feff}# решение\n{RIGHT}").replace('\n', "\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp1251 = [b"# \xf0\xe5\xf8\xe5\xed\xe8\xe5\n", RIGHT.as_bytes()].concat();
    for bytes in [text.into_bytes(), utf16, cp1251] {
        assert_eq!(Folder::with(bytes).run("sudoku stress s.py --plain -n 20").out, "passed\n");
    }
}

#[test]
fn arguments_go_by_name_where_the_names_are_the_problems() {
    let folder = Folder::with("def f(target, deadends): return int(target) + len(deadends) - 1");
    assert_eq!(folder.run("lock stress s.py -n 2 --plain").out, "passed\n");
}

#[test]
fn one_of_several_functions_is_picked_by_name() {
    let folder = Folder::with(format!("{RIGHT}def hope(board): return True\n"));
    let refused = folder.run("sudoku stress s.py");
    assert!(refused.code == 2 && refused.err.contains("--function: is_valid, hope"), "{refused:?}");
    assert_eq!(folder.run("sudoku stress s.py --function is_valid -n 20").code, 0);
    assert_eq!(folder.run("sudoku stress s.py --function hope").code, 1);
}

#[test]
fn what_cannot_be_run_is_refused_without_a_verdict() {
    for (source, arguments, message) in [
        ("def f(board):\nreturn 1", "s.py", "s.py:2: IndentationError"),
        ("import missing\ndef f(board): pass", "s.py", "s.py:1: ModuleNotFoundError"),
        ("print(1)", "s.py", "no function"),
        ("def f(self, board): pass", "s.py", "f takes (self, board)"),
        ("def openLock(deadends, target): pass", "s.py", "openLock, which is another problem"),
        (RIGHT, "s.py --function other", "no function other"),
        (RIGHT, "s.py --python false", "did not start"),
        ("class Solution:\n def numIslands(self, grid): pass", "s.py", "numIslands, but not"),
        ("def numIslands(grid): pass", "s.py", "numIslands, but not"),
        ("def f(board):\n    print 'x'", "s.py", "s.py:2: this is Python 2"),
        ("def f(board):\n    return xrange(9)", "s.py", "s.py:2: this is Python 2: `xrange`"),
        ("print 1", "s.py", "s.py:1: this is Python 2"),
        (RIGHT, "s.py --problem 200", "choose from 752"),
        (RIGHT, "s.py --timeout 0", "--timeout must be more than 0"),
        ("", "s.kt", "build it"),
        ("", "absent.py", "cannot open"),
        ("", "-- ./absent", "cannot run ./absent: No such file or directory\n"),
    ] {
        let run = Folder::with(source).run(&format!("sudoku stress {arguments}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{run:?}");
    }
}

#[test]
fn a_crash_shows_the_programs_own_error() {
    for (body, error) in [
        ("return 1 // 0", "line 2, in f\n    return 1 // 0"),
        ("return f(grid)", "RecursionError"),
        ("return input()", "EOFError"),
        ("sys.exit(0)", "SystemExit"),
        ("os._exit(7)", "exit status: 7"),
    ] {
        let run = Folder::with(format!("def f(grid):\n    {body}")).run("maze stress s.py");
        assert!(run.out.starts_with("crashed") && run.out.contains(error), "{run:?}");
    }
}

#[test]
fn a_helper_with_the_name_of_another_problem_is_not_the_solution() {
    let source = "def isValidSudoku(board): pass\ndef solveSudoku(board): isValidSudoku(board)";
    assert_eq!(Folder::with(source).run("stress s.py --json").json()[0]["problem"], 37);
    let folder = Folder::with("def shortest_path(grid): return 1");
    assert_eq!(folder.run("maze stress s.py --plain -n 1").out, "passed\n");
}

#[test]
fn a_division_from_python_2_is_pointed_out_when_it_fails() {
    let documented = RIGHT.replace("    marks =", "    ':rtype: bool'\n    marks =");
    let run = Folder::with(documented.replace("//", "/")).run("sudoku stress s.py -n 20");
    assert!(run.code == 1 && run.err.contains("Python 3: on line 4, write //"), "{run:?}");
}

#[test]
fn a_list_used_as_a_queue_is_pointed_out_beside_a_pass() {
    let right = programs::read("maze").remove(0).source;
    let source = right.replace("collections.deque", "list").replace("popleft()", "pop(0)");
    let told = Folder::with(source).run("stress s.py -n 5").out;
    assert!(told.starts_with("passed") && told.contains("need be, on line 10: taking"), "{told}");
    assert!(!Folder::with(right).run("stress s.py -n 5").out.contains("need be"));
}

#[test]
fn every_message_is_in_russian_on_request() {
    let wrong = RIGHT.replace("r // 3, c // 3", "r // 3 + c // 3");
    for (source, arguments) in [
        (RIGHT, "s.py -n 5 --save in"),
        (&wrong, "s.py"),
        (RIGHT, "s.py s.py -n 5"),
        (RIGHT, "s.py --function g"),
    ] {
        let run = Folder::with(source).run(&format!("sudoku stress --lang ru {arguments}"));
        let said = run.out + &run.err;
        let words = said.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 3);
        let names = [
            "seed", "cases", "LeetCode", "board", "echo", "fewest", "sudoku", "explain",
            "function", "valid", "true", "false",
        ];
        assert_eq!(words.filter(|word| !names.contains(word)).count(), 0, "{said}");
        assert!(said.contains('е'), "{said}");
    }
}
