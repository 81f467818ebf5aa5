//! Searches over Python objects. Each distinct state gets a number, and the library searches those.

use std::sync::{Arc, Mutex, PoisonError};

use fewest::search::{self, Dijkstra, Space, Toll, ZeroOne};
use fewest::{Cancel, Error, Limits};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::failure::{Failure, Fallible};
use crate::keywords::Keywords;
use crate::limits::Bounds;
use crate::results::{self, PlainOutcome};
use crate::sum::Sum;

/// The user's puzzle, with the states met so far.
struct Puzzle {
    moves: Py<PyAny>,
    numbers: Py<PyDict>,
    states: Py<PyList>,
    /// The first exception of the user's code. It raises `cancel`, which ends the search.
    raised: Mutex<Option<PyErr>>,
    cancel: Cancel,
}

impl Puzzle {
    fn number(&self, state: &Bound<'_, PyAny>) -> PyResult<usize> {
        let (numbers, states) = (self.numbers.bind(state.py()), self.states.bind(state.py()));
        if let Some(number) = numbers.get_item(state)? {
            return number.extract();
        }
        numbers.set_item(state, states.len())?;
        states.append(state)?;
        Ok(states.len() - 1)
    }

    /// Runs the user's code on the state `number`, unless it has failed before.
    fn guarded<Value: Default>(
        &self,
        number: usize,
        call: impl FnOnce(Bound<'_, PyAny>) -> PyResult<Value>,
    ) -> Value {
        if self.cancel.is_raised() {
            return Value::default();
        }
        let called = Python::attach(|py| {
            py.check_signals().and_then(|()| call(self.states.bind(py).get_item(number)?))
        });
        called.unwrap_or_else(|error| {
            *self.raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
            self.cancel.raise();
            Value::default()
        })
    }

    fn each_move<Move>(
        &self,
        number: usize,
        read: impl Fn(Bound<'_, PyAny>) -> PyResult<Move>,
    ) -> Vec<Move> {
        self.guarded(number, |state| {
            self.moves
                .bind(state.py())
                .call1((state,))?
                .try_iter()?
                .map(|next| read(next?))
                .collect()
        })
    }

    fn is_goal(&self, number: usize, test: &Py<PyAny>) -> bool {
        self.guarded(number, |state| test.bind(state.py()).call1((state,))?.is_truthy())
    }

    /// The user's exception if there was one, else `result`.
    fn settle<Value>(&self, result: Fallible<Value>) -> Fallible<Value> {
        self.raised
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
            .map_or(result, |error| Err(error.into()))
    }
}

/// The puzzle as a space that a search can own.
#[derive(Clone)]
struct Shared(Arc<Puzzle>);

impl Space for Shared {
    type State = usize;

    fn moves(&self, &number: &usize, visit: impl FnMut(usize)) {
        self.0.each_move(number, |next| self.0.number(&next)).into_iter().for_each(visit);
    }
}

/// One search. Its answers name states by their places in `states`.
#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Search {
    puzzle: Arc<Puzzle>,
    starts: Vec<usize>,
    limits: Limits,
    max_depth: Option<usize>,
}

#[pymethods]
impl Search {
    #[new]
    fn new(
        py: Python<'_>,
        starts: Vec<Bound<'_, PyAny>>,
        moves: Py<PyAny>,
        max_depth: Option<usize>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Self> {
        let (numbers, states) = (PyDict::new(py).unbind(), PyList::empty(py).unbind());
        let puzzle =
            Puzzle { moves, numbers, states, raised: Mutex::default(), cancel: Cancel::new() };
        let starts = starts.iter().map(|start| puzzle.number(start)).collect::<PyResult<_>>()?;
        Ok(Self {
            limits: Bounds::of(keywords)?.limits.threads(1).cancel_on(&puzzle.cancel),
            puzzle: Arc::new(puzzle),
            starts,
            max_depth,
        })
    }

    #[getter]
    fn states(&self, py: Python<'_>) -> Py<PyList> {
        self.puzzle.states.clone_ref(py)
    }

    fn solve(&self, is_goal: Py<PyAny>) -> Fallible<PlainOutcome<usize>> {
        let outcome = self.search().solve(|&number| self.puzzle.is_goal(number, &is_goal));
        self.puzzle.settle(results::outcome(outcome, |number| number))
    }

    /// As `solve`, where `moves` gives `(state, cost)` pairs and a cost is 0 or 1.
    fn solve_zero_one(&self, is_goal: Py<PyAny>) -> Fallible<PlainOutcome<usize>> {
        let tolled = |pair: Bound<'_, PyAny>| match pair.extract::<(Bound<'_, PyAny>, f64)>()? {
            (next, 0.0) => Ok((self.puzzle.number(&next)?, Toll::Free)),
            (next, 1.0) => Ok((self.puzzle.number(&next)?, Toll::Paid)),
            (_, cost) => {
                Err(Failure::from(Error::new(format!("a move costs {cost}, not 0 or 1"))).into())
            }
        };
        let search = ZeroOne::new(self.starts.clone(), |&number: &usize| {
            self.puzzle.each_move(number, tolled)
        });
        let outcome =
            search.limits(&self.limits).solve(|&number| self.puzzle.is_goal(number, &is_goal));
        self.puzzle.settle(results::outcome(outcome, |number| number))
    }

    /// As `solve`, where `moves` gives `(state, cost)` pairs; by A* if there is an `estimate`.
    fn solve_with_costs(
        &self,
        is_goal: Py<PyAny>,
        estimate: Option<Py<PyAny>>,
    ) -> Fallible<PlainOutcome<usize>> {
        let puzzle = &*self.puzzle;
        let moves = |&number: &usize| {
            puzzle.each_move(number, |pair| {
                let (next, cost): (Bound<'_, PyAny>, Bound<'_, PyAny>) = pair.extract()?;
                let from = puzzle.states.bind(pair.py()).get_item(number)?;
                let cost =
                    Sum::of(&cost, || format!("the cost of the move from {from:?} to {next:?}"))?;
                Ok((puzzle.number(&next)?, cost))
            })
        };
        let rest = |&number: &usize| {
            let Some(estimate) = &estimate else { return Sum::default() };
            puzzle.guarded(number, |state| {
                let rest = estimate.bind(state.py()).call1((&state,))?;
                Sum::of(&rest, || format!("the estimate for {state:?}"))
            })
        };
        let search = Dijkstra::new(self.starts.clone(), moves).limits(&self.limits);
        // Each cost was checked above, so only a sum can be at fault.
        let outcome = search
            .a_star(|&number| puzzle.is_goal(number, &is_goal), rest)
            .map_err(|_| Error::new("a sum of costs is too large: it must fit in 64 bits").into());
        puzzle.settle(outcome.and_then(|outcome| results::outcome(outcome, |number| number)))
    }

    fn count(&self, is_goal: Py<PyAny>) -> Fallible<String> {
        let count = self.search().count(|&number| self.puzzle.is_goal(number, &is_goal));
        self.puzzle.settle(count.map(|count| count.to_string()).map_err(Into::into))
    }

    fn layers(&self) -> Layers {
        Layers { puzzle: self.puzzle.clone(), layers: self.search().layers() }
    }
}

impl Search {
    fn search(&self) -> search::Search<Shared> {
        let search = search::Search::of(self.starts.clone(), Shared(self.puzzle.clone()))
            .limits(&self.limits);
        match self.max_depth {
            Some(moves) => search.max_depth(moves),
            None => search,
        }
    }
}

#[pyclass(module = "fewest._native")]
pub(crate) struct Layers {
    puzzle: Arc<Puzzle>,
    layers: search::Layers<Shared>,
}

#[pymethods]
impl Layers {
    /// The states at the next distance, or `None` when there are no more.
    fn advance(&mut self) -> Fallible<Option<Vec<usize>>> {
        let layer = self.layers.next().transpose().map_err(Into::into);
        Ok(self.puzzle.settle(layer)?.map(|layer| layer.iter().collect()))
    }
}
