//! Several programs at once.

use crate::{Folder, RIGHT};

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("class/=1+1,\"a\".py", RIGHT);
    folder.write("class/anna/s.py", "def f(board):\n    while True: pass");
    folder.write("class/boris.py", "def f(board):\nreturn");
    folder.write("class/вера.py", RIGHT.replace("r // 3, c // 3", "r // 3 + c // 3, 0"));
    folder.write("class/gleb.pas", "");
    folder.write("class/.hidden/s.py", "");
    folder
}

#[test]
fn a_folder_gives_a_table_in_which_no_program_costs_the_others_anything() {
    let run = class().run("sudoku stress class -n 20 --timeout 0.5");
    let table = "\
file               problem  verdict  details
class/=1+1,\"a\".py  36       passed   20 cases
class/anna/s.py    36       timeout  case 1: no answer in 0.5 s
class/boris.py              error    line 2: IndentationError: expected an indented block";
    assert!(run.out.starts_with(table), "{}", run.out);
    let end = "\
class/вера.py      36       failed   case 8: expected true, got false; likely box_sum
4 programs: 1 passed, 1 failed, 1 timeout, 1 with an error\n";
    assert!(run.out.ends_with(end), "{}", run.out);
    assert!(run.code == 2 && run.err.contains("(1): class/gleb.pas"), "{run:?}");
}

#[test]
fn in_csv_a_file_name_stays_text() {
    let folder = class();
    let mut command = folder.command("sudoku stress -n 5 --csv =1+1,\"a\".py");
    let run = crate::common::run(command.current_dir(folder.0.path().join("class")), "");
    let rows = "\u{feff}file,problem,verdict,cases,mistake,slow,details\n\
                \"'=1+1,\"\"a\"\".py\",36,passed,5,,,5 cases\n";
    assert_eq!((run.code, &*run.out), (0, rows));
}

#[test]
fn an_empty_folder_and_one_file_for_many_failures_are_refused() {
    let folder = class();
    folder.write("empty/notes.txt", "");
    for (arguments, message) in
        [("empty", "no file that ends in .py"), ("class --save in", "one program")]
    {
        let run = folder.run(&format!("stress {arguments}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{run:?}");
    }
}
