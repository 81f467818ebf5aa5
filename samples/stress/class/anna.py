class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        marks = [
            mark
            for r, row in enumerate(board)
            for c, digit in enumerate(row)
            if digit != "."
            for mark in ((r, digit), (digit, c), (r // 3, c // 3, digit))
        ]
        return len(marks) == len(set(marks))
