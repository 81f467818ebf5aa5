//! A lesson as the replay page reads it. `page/types.d.ts` describes the same shapes.

use serde_json::{Value, json};

use super::Lesson;
use super::text::is_single;
use crate::replay::page;
use crate::replay::phrases::say;
use crate::sudoku::{Inference, Mark, Step};

impl Lesson<'_> {
    /// A page that plays the steps forward and back. It needs no other file and no network.
    pub fn html(&self) -> String {
        page::holding(&self.data(), self.language)
    }

    /// What [the page](Self::html) plays, as JSON, for another page that has the same views. Its
    /// shape may change in any release.
    pub fn page_data(&self) -> String {
        self.data().to_string()
    }

    fn data(&self) -> Value {
        let board = self.walkthrough.board();
        let (size, shape) = (board.size(), board.shape());
        let start = self.walkthrough.positions().next().expect("there is a first position");
        let candidates = |cell: usize| {
            let marks = start.marks().map_or(u64::MAX, |marks| marks[cell]);
            let is_open = |value: &usize| start.cells()[cell] == 0 && marks >> (value - 1) & 1 == 1;
            Vec::from_iter((1..=size).filter(is_open))
        };
        let run = json!({
            "box": [shape.box_rows(), shape.box_cols()],
            "candidates": Vec::from_iter((0..shape.area()).map(candidates)),
            "cells": start.cells(),
            "clues": board.cells(),
            "faulty": self.faulty_cells(),
            "kind": "lesson",
            "steps": Vec::from_iter(self.walkthrough.steps().iter().map(|step| self.step_data(step))),
            "symbols": Vec::from_iter((1..=size as u8).map(|value| board.symbols().name(value))),
        });
        json!({
            "conclusion": self.conclusion(),
            "phrases": self.phrases.by_key,
            "points": [],
            "run": run,
            "task": say!(self.phrases, "task"),
            "title": say!(self.phrases, "title", size = size),
            "work": "",
        })
    }

    fn step_data(&self, step: &Step) -> Value {
        let marks =
            |marks: &[Mark]| Vec::from_iter(marks.iter().map(|at| (at.row, at.col, at.value)));
        let link = |link: &Inference| json!({ "causes": link.causes, "holds": link.holds, "marks": marks(&link.marks) });
        let chains = step.chains.iter().map(|chain| Vec::from_iter(chain.iter().map(link)));
        json!({
            "candidates": marks(&step.candidates),
            "cells": step.cells,
            "chains": Vec::from_iter(chains),
            "eliminate": marks(&step.eliminate),
            "headline": self.headline(step),
            "isSingle": is_single(step),
            "lines": self.chains(step),
            "place": marks(&step.place),
            "reason": self.reason(step),
            "units": Vec::from_iter(step.units.iter().map(|&(unit, index)| (unit as u8, index))),
        })
    }
}
