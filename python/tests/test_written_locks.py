"""Locks as pandas saves them: none is misread, and few need an option."""

import json
import zipfile

import fewest
import openpyxl
import pandas as pd
import pytest

DEADENDS, TARGETS = [["0201", "0101"], [], ["0001"]], ["0202", "0009", "0003"]
LOCKS = [fewest.lock.Lock(codes, target) for codes, target in zip(DEADENDS, TARGETS, strict=True)]
LISTS = pd.DataFrame({"deadends": DEADENDS, "target": TARGETS})
TEXTS = pd.DataFrame({"target": TARGETS, "deadends": [" ".join(codes) for codes in DEADENDS]})

TEXT_WRITERS = {
    "to_csv": lambda frame: frame.to_csv(),
    "to_csv, no index": lambda frame: frame.to_csv(index=False),
    "to_csv, no header": lambda frame: frame.to_csv(index=False, header=False),
    "to_csv, semicolons": lambda frame: frame.to_csv(sep=";", lineterminator="\r\n"),
    "to_csv, tabs": lambda frame: frame.to_csv(sep="\t"),
    "to_csv, all quoted": lambda frame: frame.to_csv(quoting=1),
    "to_json": lambda frame: frame.to_json(),
    "to_json, lines": lambda frame: frame.to_json(orient="records", lines=True),
    "to_json, records": lambda frame: frame.to_json(orient="records", indent=2),
    "to_json, index": lambda frame: frame.to_json(orient="index"),
    "to_json, split": lambda frame: frame.to_json(orient="split"),
    "to_json, table": lambda frame: frame.to_json(orient="table"),
    "to_dict, lists": lambda frame: json.dumps(frame.to_dict("list")),
    "to_dict, printed": lambda frame: str(frame.to_dict("records")),
    "to_string": lambda frame: frame.to_string(),
    "to_string, no index": lambda frame: frame.to_string(index=False),
    "to_markdown": lambda frame: frame.to_markdown(disable_numparse=True),
}


def test_no_writer_is_misread_and_nine_in_ten_need_no_option(tmp_path):
    path, refused = tmp_path / "locks", []
    for frame in (LISTS, TEXTS):
        for name, write in TEXT_WRITERS.items():
            path.write_text(write(frame), encoding="utf-8", newline="")
            try:
                assert list(fewest.lock.read(path)) == LOCKS, name
            except fewest.InputError:
                refused.append(name)
    assert 10 * len(refused) <= 2 * len(TEXT_WRITERS), refused


def test_a_workbook_with_several_sheets_asks_for_one(tmp_path):
    path = tmp_path / "locks.xlsx"
    with pd.ExcelWriter(path) as book:
        LISTS.to_excel(book, sheet_name="mine", startrow=2, startcol=1)
        TEXTS.head(1).to_excel(book, sheet_name="other", index=False)
    with pytest.raises(fewest.InputError, match="sheet="):
        list(fewest.lock.read(path))
    assert list(fewest.lock.read(path, sheet="mine")) == LOCKS
    assert list(fewest.lock.read(path, sheet="other")) == LOCKS[:1]


def test_a_workbook_that_is_too_large_or_cut_is_refused(tmp_path):
    path, book = tmp_path / "locks.xlsx", openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "deadends", "stray"
    book.save(path)
    with pytest.raises(fewest.InputError, match="limit"):
        list(fewest.lock.read(path))
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(fewest.InputError, match="workbook"):
        list(fewest.lock.read(path))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("locks.txt", "deadends = [], target = '0001'")
    with pytest.raises(fewest.InputError, match="unpack"):
        list(fewest.lock.read(path))


def test_a_formula_without_its_value_is_no_empty_cell(tmp_path):
    path, book = tmp_path / "locks.xlsx", openpyxl.Workbook()
    book.active.append(["target", "deadends"])
    book.active.append(["0202", '="0201"'])
    book.save(path)
    with pytest.raises(fewest.InputError, match="formula"):
        list(fewest.lock.read(path))
