//! Working out a [`Closure`], breadth first.

use super::closure::{Cause, Claim, Closure, Lemma, Node};
use super::set::Set;
use super::web::{Links, Through, Web};
use crate::Limit;
use crate::limits::Meter;
use crate::sudoku::hint::grid::Constraint;
use crate::sudoku::hint::rating::Rating;
use crate::sudoku::hint::scan::{Find, Finding, Scan, Wish};

/// What may be used to draw conclusions.
pub(super) struct Rules<'a> {
    pub(super) through: Through,
    /// Whether a group counts as the chain has left it, rather than as the grid has it.
    pub(super) is_dynamic: bool,
    /// The techniques to try, in order, whenever the links give no more.
    pub(super) lemmas: &'a [(&'static str, Find)],
}

/// Works out closures, with memory that they share.
pub(super) struct Propagator<'a, const W: usize> {
    web: &'a Web<'a, W>,
    rules: &'a Rules<'a>,
    links: Links<W>,
    /// For each true candidate, and each that a lemma made false, all that it rests on.
    supports: Vec<Set<W>>,
    /// The nodes of the chain within each candidate's lemma.
    inner_sizes: Vec<u32>,
    /// False candidates whose groups have yet to hear of it.
    queue: Vec<u16>,
    /// The members of each group that have not been through the queue.
    left: Vec<u8>,
    struck: Set<W>,
    /// The candidates that lemmas decided.
    proved: Set<W>,
}

/// The closure has met a contradiction.
struct Clash;

impl<'a, const W: usize> Propagator<'a, W> {
    pub(super) fn new(web: &'a Web<'a, W>, rules: &'a Rules<'a>) -> Self {
        let count = web.candidates.len();
        Self {
            web,
            rules,
            links: web.links(rules.through.clone(), rules.through.clone()),
            supports: vec![Set::EMPTY; count],
            inner_sizes: vec![0; count],
            queue: Vec::with_capacity(count),
            left: web.sizes.clone(),
            struck: Set::EMPTY,
            proved: Set::EMPTY,
        }
    }

    /// Whether anything but itself can follow from `claim`.
    pub(super) fn leads_on(&self, claim: Claim) -> bool {
        claim.holds || self.links.linked.contains(claim.number) || !self.rules.lemmas.is_empty()
    }

    /// What follows from `assumption`. Lemmas that make a size of `bound` or more are of no use.
    pub(super) fn close(
        &mut self,
        assumption: Claim,
        bound: usize,
        meter: &mut Meter,
    ) -> Result<Closure<W>, Limit> {
        let nodes = vec![Node::default(); self.web.candidates.len()];
        let mut closure =
            Closure { known: [Set::EMPTY; 2], nodes, lemmas: Vec::new(), clash: None };
        self.left.copy_from_slice(&self.web.sizes);
        (self.struck, self.proved) = (Set::EMPTY, Set::EMPTY);
        self.queue.clear();
        let mut state = self.conclude(&mut closure, assumption, Cause::Assumed, Set::EMPTY, 0);
        loop {
            meter.spend(1)?;
            if state.and_then(|()| self.follow_links(&mut closure)).is_err() {
                return Ok(closure);
            }
            match self.use_lemmas(&mut closure, bound, meter)? {
                Some(outcome) => state = outcome,
                None => return Ok(closure),
            }
        }
    }

    /// All that the false candidates `premises` rest on, and they themselves.
    #[inline]
    fn support_of(&self, closure: &Closure<W>, premises: Set<W>) -> Set<W> {
        premises.iter().fold(premises, |all, premise| match closure.nodes[premise].cause {
            Cause::Rival(rival) => all | self.supports[usize::from(rival)],
            _ => all | self.supports[premise],
        })
    }

    #[inline]
    fn size_of(&self, support: Set<W>) -> u32 {
        let inner = (support & self.proved).iter().map(|number| self.inner_sizes[number]);
        support.len() as u32 + inner.sum::<u32>()
    }

    /// Notes a new conclusion and, if it makes a candidate true, makes its rivals false.
    #[inline]
    fn conclude(
        &mut self,
        closure: &mut Closure<W>,
        claim: Claim,
        cause: Cause,
        support: Set<W>,
        inner_size: u32,
    ) -> Result<(), Clash> {
        let (number, size) = (claim.number, self.size_of(support) + inner_size + 1);
        if closure.known[usize::from(!claim.holds)].contains(number) {
            closure.clash = Some((claim, Node { cause, size }));
            return Err(Clash);
        }
        closure.known[usize::from(claim.holds)].insert(number);
        closure.nodes[number] = Node { cause, size };
        self.supports[number] = support | Set::of(number);
        if !claim.holds {
            self.queue.push(number as u16);
            return Ok(());
        }
        // A true rival would have made this candidate false, so there is none.
        let node = Node { cause: Cause::Rival(number as u16), size: size + 1 };
        let mut rivals = self.links.weak[number] - closure.known[0];
        closure.known[0] |= rivals;
        // The order decides which of two causes a conclusion gets, and so its size.
        for group in self.web.groups_of[number] {
            let members = self.web.groups[usize::from(group)];
            for rival in (rivals & members).iter() {
                closure.nodes[rival] = node;
                self.queue.push(rival as u16);
            }
            rivals = rivals - members;
        }
        Ok(())
    }

    fn follow_links(&mut self, closure: &mut Closure<W>) -> Result<(), Clash> {
        let (web, mut next) = (self.web, 0);
        while let Some(number) = self.queue.get(next).copied().map(usize::from) {
            next += 1;
            self.struck.insert(number);
            if !self.rules.is_dynamic && !self.links.linked.contains(number) {
                continue;
            }
            for &group in &web.groups_of[number][self.rules.through.clone()] {
                let index = usize::from(group);
                self.left[index] -= 1;
                if self.left[index] != 1 || !(self.rules.is_dynamic || web.sizes[index] == 2) {
                    continue;
                }
                let members = web.groups[index];
                if let Some(last) = (members - self.struck - closure.known[1]).first() {
                    let support = self.support_of(closure, members & self.struck);
                    let claim = Claim { number: last, holds: true };
                    self.conclude(closure, claim, Cause::Last(group), support, 0)?;
                }
            }
        }
        self.queue.clear();
        Ok(())
    }

    /// Takes every step of the first technique that has any, in the grid as the chain has left it.
    fn use_lemmas(
        &mut self,
        closure: &mut Closure<W>,
        bound: usize,
        meter: &mut Meter,
    ) -> Result<Option<Result<(), Clash>>, Limit> {
        if self.rules.lemmas.is_empty() {
            return Ok(None);
        }
        let mut grid = self.web.grid.clone();
        self.web.named(closure.known[0]).for_each(|candidate| grid.eliminate(candidate));
        // These techniques find nothing in the grid itself, or no chain would be sought.
        let changes = grid.take_changes();
        let (wish, rating) = (Wish { every: true, proofs: true }, Rating::default());
        for &(technique, find) in self.rules.lemmas {
            let mut found = Vec::new();
            Scan { technique, rating, changes, solution: None, wish, meter, found: &mut found }
                .run(find, &grid)?;
            found.sort_by_key(|finding| finding.rank);
            let before = closure.lemmas.len();
            let outcome = found.iter().try_for_each(|lemma| self.use_lemma(closure, lemma, bound));
            if closure.lemmas.len() > before {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    fn use_lemma(
        &mut self,
        closure: &mut Closure<W>,
        lemma: &Finding,
        bound: usize,
    ) -> Result<(), Clash> {
        let (web, proof) = (self.web, lemma.proof.as_ref().expect("proofs were wished for"));
        let members =
            |all: &[Constraint]| all.iter().fold(Set::EMPTY, |set, &of| set | web.members(of));
        let premises = (members(&proof.bases) - members(&proof.covers)) & self.struck;
        let (support, inner_size) = (self.support_of(closure, premises), lemma.rank.order as u32);
        if (self.size_of(support) + inner_size) as usize >= bound {
            return Ok(());
        }
        let falses = lemma.effect.eliminate.iter().map(|&candidate| (candidate, false));
        for (candidate, holds) in
            falses.chain(lemma.effect.place.map(|candidate| (candidate, true)))
        {
            let number = web.number(candidate);
            if !closure.known[usize::from(holds)].contains(number) {
                let cause = Cause::Lemma(closure.lemmas.len() as u16);
                closure.lemmas.push(Lemma { technique: lemma.technique, premises });
                self.conclude(closure, Claim { number, holds }, cause, support, inner_size)?;
                self.proved.insert(number);
                self.inner_sizes[number] = inner_size;
            }
        }
        Ok(())
    }
}
