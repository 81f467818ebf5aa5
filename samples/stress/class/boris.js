var isValidSudoku = function (board) {
  const marks = board.flatMap((row, r) =>
    row.flatMap((digit, c) => (digit === "." ? [] : [`row ${r} ${digit}`, `col ${c} ${digit}`])),
  );
  return new Set(marks).size === marks.length;
};
