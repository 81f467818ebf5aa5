//! What people call the start and the goal. Letter case does not matter, so `startpos` is also
//! `startPos`.

/// Each stem with each ending, joined with and without `_`, after the names that stand alone.
macro_rules! names {
    ($($alone:literal)*; $($stem:literal)*; $endings:tt) => {
        names!(@join [$($alone,)*] [$($stem)*] $endings)
    };
    (@join [$($name:expr,)*] [] $endings:tt) => { &[$($name),*] };
    (@join [$($name:expr,)*] [$stem:literal $($rest:literal)*] [$($ending:literal)*]) => {
        names!(
            @join [$($name,)* $(concat!($stem, "_", $ending), concat!($stem, $ending),)*]
            [$($rest)*] [$($ending)*]
        )
    };
}

/// The names of a variable that holds the start, or one of its coordinates.
macro_rules! of_start {
    ($($alone:literal)*; $axis:tt) => { names!($($alone)*; "start" "source" "src" "from"; $axis) };
}

/// The names of a variable that holds the goal, or one of its coordinates.
macro_rules! of_goal {
    ($($alone:literal)*; $axis:tt) => {
        names!($($alone)*; "goal" "end" "finish" "target" "dest" "exit" "to"; $axis)
    };
}

pub(super) type Names = &'static [&'static str];

pub(super) const START: Names = &["start", "source", "src", "from", "starts", "старт", "начало"];
pub(super) const GOAL: Names = &[
    "goal",
    "destination",
    "target",
    "end",
    "exit",
    "finish",
    "dest",
    "to",
    "goals",
    "цель",
    "финиш",
    "конец",
    "выход",
];
/// LeetCode 1926's start, from which the goal is any exit.
pub(super) const ENTRANCE: Names = &["entrance", "вход"];

pub(super) const START_CELL: Names =
    of_start!(; ["pos" "position" "point" "cell" "coord" "coords"]);
pub(super) const GOAL_CELL: Names = of_goal!(; ["pos" "position" "point" "cell" "coord" "coords"]);

// `x1` is the start beside `x2` but the goal beside `x0`, where it is reported as a second start.
pub(super) const START_ROW: Names = of_start!("start_row" "sr" "si" "r0" "r1"; ["row" "r" "i"]);
pub(super) const START_COL: Names =
    of_start!("start_col" "sc" "sj" "c0" "c1"; ["col" "column" "c" "j"]);
pub(super) const START_X: Names = of_start!("start_x" "sx" "x0" "x1" "x_start"; ["x"]);
pub(super) const START_Y: Names = of_start!("start_y" "sy" "y0" "y1" "y_start"; ["y"]);

pub(super) const GOAL_ROW: Names =
    of_goal!("goal_row" "er" "gr" "tr" "fr" "ei" "gi" "ti" "fi" "r2"; ["row" "r" "i"]);
pub(super) const GOAL_COL: Names =
    of_goal!("goal_col" "ec" "gc" "tc" "fc" "ej" "gj" "tj" "fj" "c2"; ["col" "column" "c" "j"]);
pub(super) const GOAL_X: Names =
    of_goal!("goal_x" "ex" "gx" "tx" "fx" "x2" "x_end" "x_goal" "x_finish"; ["x"]);
pub(super) const GOAL_Y: Names =
    of_goal!("goal_y" "ey" "gy" "ty" "fy" "y2" "y_end" "y_goal" "y_finish"; ["y"]);
