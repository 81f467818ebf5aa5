//! How the verbs are given mazes: their symbols, the ends and the rules.

use crate::Error;
use crate::input::Input;
use crate::job::options::{READING, options};
use crate::job::records::{Reads, Records};
use crate::maze::{
    Breaks, Cell, Format, Goal, Maze, Moves, Needs, Order, Price, ReadOptions, Reader, Rules,
};

const RULES: &str = "Rules";

options! {
    /// The options that all verbs on mazes have.
    pub struct Mazes {
        /// A start, from 0,0 at the top left; of several, the nearest wins.
        from: Vec<Cell> = "from".of("ROW,COL").default("from the maze"),
        /// A goal, or `exit` for any open border cell but the start.
        to: Vec<Goal> = "to".of("ROW,COL|exit").default("from the maze"),
        /// 4 sides; 8, where a diagonal costs 1; or octile, where it costs √2 and cuts no corner.
        moves: Option<Moves> = "moves".of("4|8|octile").default("4").under(RULES),
        /// Go through at most K walls.
        breaks: Option<u64> = "break".of("K").under(RULES),
        /// Go through as few walls as possible, in any number of moves.
        fewest_breaks: bool = "fewest-breaks".under(RULES),
        /// Take the very path that a queue finds with this order of neighbours, such as DLRU.
        order: Option<Order> = "order".of("ORDER").under(RULES),
        /// Each number of a matrix is the cost of entering that cell; inf is a wall.
        costs: bool = "costs".under(RULES),
        /// A character that is an open cell with this cost; repeat it for more. Others cost 1.
        prices: Vec<Price> = "cost".of("CHAR=N").under(RULES),
        /// The characters that are walls; for a picture, black, grey or white.
        wall: Option<String> = "wall".of("CHARS").default("# █ X % * + or 1").under(READING),
        /// The characters that are open cells.
        floor: Option<String> = "floor".of("CHARS").default(". O _ 0 or a space").under(READING),
        /// The characters that mark a start.
        start: Option<String> = "start".of("CHARS").default("S or A").under(READING),
        /// The characters that mark a goal.
        goal: Option<String> = "goal".of("CHARS").default("E, G, B or F").under(READING),
        /// The form of the input.
        format: Option<Format> = "input-format".of("FORMAT").among(Format::ALL, Format::name)
            .default("found from its content").under(READING),
    }
}

impl Mazes {
    /// The rules that these options ask for.
    ///
    /// # Errors
    ///
    /// They have no meaning together.
    pub fn rules(&self) -> Result<Rules, Error> {
        let rules = Rules::new()
            .with_moves(self.moves.unwrap_or_default())
            .with_breaks(Breaks::from_options(self.breaks, self.fewest_breaks)?);
        let rules = self.order.map_or(rules, |order| rules.with_order(order));
        rules.check().map(|()| rules)
    }

    /// Starts reading the mazes of `input`, each with the ends that it `needs`.
    pub fn read<'a>(&self, input: Input<'a>, needs: Needs) -> Result<Records<'a, Maze>, Error> {
        Reader::new(input, &self.read_options(needs)?).map(Records::new)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.read_options(Needs::Nothing).map(drop)
    }

    fn read_options(&self, needs: Needs) -> Result<ReadOptions, Error> {
        let Self { format, wall, floor, start, goal, costs, prices, from, to, .. } = self.clone();
        let (rules, has_moves) = (self.rules()?, self.moves.is_some());
        let options = ReadOptions {
            format,
            wall,
            floor,
            start,
            goal,
            costs,
            prices,
            from,
            to,
            rules,
            has_moves,
            needs,
        };
        options.check().map(|()| options)
    }
}

impl Reads<Maze> for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }

    fn reading(&self) -> String {
        self.reading().to_owned()
    }
}
