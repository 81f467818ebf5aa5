"""Replies as a training loop hands them over."""

import fewest
import pytest
from fewest import graph, lock, maze, sudoku

BOARD, SOLVED = "1.....1223......", "1234341223414123"


def chat(content):
    return [{"role": "user", "content": "7"}, {"role": "assistant", "content": content}]


def test_every_puzzle_takes_chat_messages():
    assert lock.verify([], chat("Final answer: 2"), target="0002")
    assert maze.verify("S.E", chat("<answer>RR</answer><|im_end|>"))
    assert graph.verify([("a", "b")], chat("a -> b"), start="a", goal="b")
    assert sudoku.verify(BOARD, chat(f"\\boxed{{{SOLVED}}}"))


@pytest.mark.parametrize(
    "failure", [None, float("nan"), {"error": "timeout"}, chat(None), [], b"\xff", "\ud800"]
)
def test_a_failed_call_is_malformed_and_fails_no_batch(failure):
    assert maze.verify_many(["S#E"] * 2, [failure, "impossible"]).tolist() == [
        "malformed",
        "correct",
    ]
    assert sudoku.verify_many([BOARD], [failure]).tolist() == ["malformed"]
    verdicts = graph.verify_many([("a", "b")], [failure], queries=[("a", "b")])
    assert verdicts.tolist() == ["malformed"]


def test_an_outcome_without_a_path_says_impossible():
    assert maze.verify("S#E", maze.solve("S#E"))
    assert graph.verify("a b\nc d", graph.solve("a b\nc d", "a", "d"), start="a", goal="d")


def test_the_options_of_the_command_are_keywords():
    assert maze.verify("S.E", 2, require="path").verdict == "malformed"
    assert maze.verify("S.E", 3, measure="cells")
    assert maze.verify("S.E", "S@E", path_mark="@")
    assert maze.verify_many(["S.E"], ["RR"], extract="tags").tolist() == ["malformed"]
    assert maze.verify("S.E", "L", lang="ru").explanation.endswith("выходит за край")
    with pytest.raises(fewest.InputError, match="extract"):
        maze.verify("S.E", "RR", extract="first")


def test_a_grade_has_its_progress_and_mistakes():
    assert [maze.verify("S.E", it).progress for it in ("RR", "R", "RL")] == [1, 0.5, 0]
    assert sudoku.verify(BOARD, "12....1223..3...").mistakes == ((3, 0),)
