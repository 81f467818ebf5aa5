//! The statements that belong together, and the cases that they make.

use super::case::Case;
use super::code::has_variable;
use super::signature::Signature;
use super::statement::{Binding, Change, Edit, Unread};
use crate::Error;
use crate::error::quote;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{Kind, Value};

/// The most variables that are kept for one case.
const MAX_NAMES: usize = 1000;

/// The variables that are in force, and the cases that calls and objects have made so far.
#[derive(Debug)]
pub(super) struct Group<'a> {
    /// The case that the variables make if no call uses them.
    pub(super) scope: Case<'a>,
    pub(super) made: Vec<Case<'a>>,
    /// The argument after the last one that was given by position.
    next_position: usize,
}

/// How much a group had at some point, so that what came later can go to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent([usize; 3]);

impl Extent {
    pub(super) fn has_same_edits(self, other: Self) -> bool {
        self.0[1] == other.0[1]
    }
}

impl<'a> Group<'a> {
    pub(super) fn new(signature: Signature, text: Cursor<'a>) -> Self {
        Self {
            scope: Case::new(signature, text, 0, Vec::new()),
            made: Vec::new(),
            next_position: 0,
        }
    }

    pub(super) fn extent(&self) -> Extent {
        Extent([self.scope.bindings.len(), self.scope.edits.len(), self.scope.prose.len()])
    }

    pub(super) fn shrink(&mut self, Extent([bindings, edits, prose]): Extent) {
        self.scope.bindings.truncate(bindings);
        self.scope.edits.truncate(edits);
        self.scope.prose.truncate(prose);
    }

    /// Whether it has a puzzle, or a part of one.
    pub(super) fn has_puzzle(&self) -> bool {
        !self.made.is_empty()
            || self.scope.bindings.iter().any(|it| self.is_named_puzzle(it) || self.is_shaped(it))
    }

    pub(super) fn is_complete(&self) -> bool {
        let signature = self.scope.signature;
        let is_for = |index, it: &Binding<'a>| {
            it.argument.or_else(|| signature.misspelt(it)) == Some(index)
                || (index == signature.main() && self.is_shaped(it))
        };
        let is_given = |index| self.scope.bindings.iter().any(|it| is_for(index, it));
        !self.made.is_empty() || signature.needed().all(is_given)
    }

    /// Whether an assignment of `binding` starts another case.
    pub(super) fn is_ended_by(&self, binding: &Binding<'a>) -> bool {
        let signature = self.scope.signature;
        let is_slip = |it: &Binding<'a>| signature.misspelt(it).is_some();
        let follows_slip =
            signature.is_needed(binding.argument) && self.scope.bindings.iter().any(is_slip);
        if (is_slip(binding) || follows_slip) && self.is_complete() {
            return true;
        }
        let is_needed = signature.is_needed(binding.argument);
        if !self.made.is_empty() {
            return is_needed
                || self.is_shaped(binding)
                || !self.scope.bindings.iter().any(|it| self.is_main(it));
        }
        let is_again = |it: &Binding<'_>| match binding.argument {
            Some(_) => it.argument == binding.argument,
            None => {
                it.name == binding.name
                    && self.is_shaped(it)
                    && self.scope.binding(self.scope.signature.main()).is_none()
            }
        };
        (is_needed || self.has_puzzle()) && self.scope.bindings.iter().any(is_again)
    }

    pub(super) fn assign(&mut self, binding: Binding<'a>) {
        let value = binding
            .value
            .and_then(|value| self.resolve(value, &mut "").map_or(Ok(value), |it| it.value));
        let bindings = &mut self.scope.bindings;
        if !self.made.is_empty() {
            bindings.retain(|earlier| earlier.name != binding.name);
        }
        if bindings.len() < MAX_NAMES {
            bindings.push(Binding { value, ..binding });
        } else {
            let error = Error::new(format!("this case has more than {MAX_NAMES} variables"));
            self.scope.fault.get_or_insert_with(|| self.scope.text.blame(binding.name, error));
        }
    }

    /// Keeps an edit for its variable, and for every other name of the same value.
    pub(super) fn edit(&mut self, edit: Edit<'a>) {
        self.declare(&edit);
        let bindings = &self.scope.bindings;
        let Some(edited) = bindings.iter().rfind(|binding| binding.name == edit.name) else {
            return;
        };
        let place = |binding: &Binding<'a>| binding.value.ok().map(|value| value.raw().as_ptr());
        let is_alias = |it: &&Binding<'a>| {
            it.name != edit.name && place(it).is_some() && place(it) == place(edited)
        };
        let aliases =
            bindings.iter().filter(is_alias).map(|it| Edit { name: it.name, ..edit.clone() });
        self.scope.edits.extend(aliases);
        self.scope.edits.push(edit);
    }

    /// Makes the variable of `edit` known where the text has not bound it.
    fn declare(&mut self, edit: &Edit<'a>) {
        // Code on `grid` is about a grid that was given without its name.
        let argument = self.scope.signature.named(edit.name);
        let is_meant = |it: &&mut Binding<'a>| {
            it.name.is_empty() && argument.is_some() && it.argument == argument
        };
        self.scope.bindings.iter_mut().filter(is_meant).for_each(|it| it.name = edit.name);
        // Where the puzzle may be a dict, `graph['a'] = […]` starts one.
        let (signature, literal) =
            (self.scope.signature, |text| Cursor::new(text, 1).literal().ok());
        let is_puzzle = signature.named(edit.name) == Some(signature.main()) || !self.has_puzzle();
        if matches!((&edit.keys[..], edit.change), ([_], Change::Set(value)) if !value.is_scalar())
            && is_puzzle
            && self.scope.bindings.iter().all(|binding| binding.name != edit.name)
            && literal("{0: []}").is_some_and(|map| signature.fits(signature.main(), map))
            && let Some(empty) = literal("{}")
        {
            let argument = signature.named(edit.name);
            self.assign(Binding { name: edit.name, argument, value: Ok(empty) });
        }
    }

    /// The argument that a value without a name is for, in this case and in one that it would start.
    pub(super) fn position(&self, binding: &Binding<'a>) -> [Option<usize>; 2] {
        let signature = self.scope.signature;
        let fits = |&index: &usize| match binding.value {
            Ok(value) => signature.fits(index, value),
            Err(Unread::Broken(text, _) | Unread::Computed(text)) => {
                text.starts_with(['[', '{']) == (index == signature.main())
            }
        };
        let is_free = |&index: &usize| self.made.is_empty() && self.scope.binding(index).is_none();
        let here = signature.positions(self.next_position).filter(is_free).find(fits);
        match [here, signature.positions(0).find(fits)] {
            // What is wrong with data that fits nothing is for the puzzle to say.
            [None, None] if binding.value.is_ok_and(is_data) => {
                [Some(signature.main()).filter(is_free), Some(signature.main())]
            }
            found => found,
        }
    }

    pub(super) fn add_by_position(&mut self, binding: Binding<'a>) {
        if self.position(&binding)[0].is_none() {
            self.drop_strays();
        }
        if let [Some(index), _] = self.position(&binding) {
            self.place(index, binding);
        }
    }

    pub(super) fn place(&mut self, index: usize, binding: Binding<'a>) {
        self.next_position = index + 1;
        self.scope.bindings.push(Binding { argument: Some(index), ..binding });
    }

    /// Forgets the numbers that stood alone, unless a puzzle has come with them.
    pub(super) fn drop_strays(&mut self) {
        if !self.has_puzzle() {
            self.scope.bindings.retain(|binding| !binding.name.is_empty());
            self.next_position = 0;
        }
    }

    /// The case that a call makes, and whether it uses variables. `None` if it has no puzzle.
    pub(super) fn call(&self, arguments: Vec<Binding<'a>>) -> Option<(Case<'a>, bool)> {
        let signature = self.scope.signature;
        let (mut case, mut next) = (Case::new(signature, self.scope.text, 0, Vec::new()), 0);
        let (mut has_puzzle, mut uses_scope) = (false, false);
        for Binding { mut name, mut argument, mut value } in arguments {
            let is_keyword = !name.is_empty();
            if let Some(variable) = value.ok().filter(|value| value.is_name()) {
                let bound = self.resolve(variable, &mut name);
                value = bound.map_or(Err(Unread::Computed(variable.raw())), |it| it.value);
                argument = argument.or(signature.named(variable.raw()).filter(|_| !is_keyword));
                uses_scope |= bound.is_some();
            }
            if !is_keyword {
                let fits =
                    |&index: &usize| value.map_or(true, |value| signature.fits(index, value));
                let is_list = value.is_ok_and(|value| !value.is_scalar());
                let main = Some(signature.main()).filter(|&main| is_list && next <= main);
                argument = argument.or_else(|| signature.positions(next).find(fits)).or(main);
                next = argument.map_or(next, |index| index + 1);
            }
            if let (Ok(extra), None, false) = (value, argument, is_keyword) {
                let error = Error::new(format!(
                    "this call has an argument that fewest cannot place, {}",
                    quote(extra.raw())
                ));
                case.fault.get_or_insert_with(|| {
                    case.text
                        .blame(extra.raw(), error.with_help("give it by its name, or leave it out"))
                });
            }
            has_puzzle |=
                argument == Some(signature.main()) && !matches!(value, Err(Unread::Computed(_)));
            case.bindings.push(Binding { name, argument, value });
        }
        if uses_scope || !self.has_puzzle() {
            case.bindings.splice(..0, self.scope.bindings.iter().cloned());
            (case.edits, case.prose) = (self.scope.edits.clone(), self.scope.prose.clone());
        }
        (has_puzzle || uses_scope && self.has_puzzle()).then_some((case, uses_scope))
    }

    /// The cases of the group. Where no name gives the puzzle, each variable of its shape is one.
    pub(super) fn cases(mut self) -> Vec<Case<'a>> {
        let main = self.scope.signature.main();
        if !self.made.is_empty() {
            return self.made;
        }
        let shaped: Vec<_> =
            self.scope.bindings.iter().filter(|it| self.is_shaped(it)).cloned().collect();
        if self.scope.binding(main).is_some() || shaped.is_empty() {
            return vec![self.scope];
        }
        if let [_, second, ..] = &shaped[..]
            && self.scope.bindings.iter().any(|binding| binding.argument.is_some())
        {
            let name = self.scope.signature.0[main].names[0];
            let error = Error::new(format!(
                "{} and {} could each be the puzzle",
                quote(shaped[0].name),
                quote(second.name)
            ));
            self.scope.fault = Some(
                self.scope
                    .blame_text(second.name, error.with_help(format!("call the puzzle `{name}`"))),
            );
            return vec![self.scope];
        }
        let of_variable = |binding: Binding<'a>| {
            let mut case = self.scope.clone();
            case.line = case.text.line_of(binding.name);
            case.bindings.retain(|other| !self.is_shaped(other));
            case.bindings.push(Binding { argument: Some(main), ..binding });
            case
        };
        shaped.into_iter().map(of_variable).collect()
    }

    /// The binding of the variable that `value` names, whose name goes to `name`.
    fn resolve(&self, value: Value<'a>, name: &mut &'a str) -> Option<&Binding<'a>> {
        let bound =
            self.scope.bindings.iter().rfind(|it| value.is_name() && it.name == value.raw());
        bound.inspect(|bound| *name = bound.name)
    }

    fn is_main(&self, binding: &Binding<'a>) -> bool {
        binding.argument == Some(self.scope.signature.main()) || self.is_shaped(binding)
    }

    /// A number alone on a line is too common in prose to make a case.
    fn is_named_puzzle(&self, binding: &Binding<'a>) -> bool {
        let is_stray =
            binding.name.is_empty() && binding.value.is_ok_and(|value| value.kind() == Kind::Word);
        let signature = self.scope.signature;
        signature.is_needed(binding.argument.or_else(|| signature.misspelt(binding))) && !is_stray
    }

    /// Whether `binding` has a name of its own and the shape of a puzzle.
    fn is_shaped(&self, binding: &Binding<'a>) -> bool {
        let signature = self.scope.signature;
        binding.argument.is_none()
            && match binding.value {
                Ok(value) if value.is_empty() => {
                    self.scope.edits.iter().any(|edit| edit.name == binding.name)
                }
                Ok(value) if value.kind() == Kind::Word || value.is_loose() => false,
                Ok(value) => !has_variable(value) && signature.fits(signature.main(), value),
                Err(Unread::Broken(text, _)) => {
                    text.starts_with(['[', '{']) && !text.contains(['*', '('])
                }
                Err(Unread::Computed(_)) => false,
            }
    }
}

/// Whether a value is too unusual to be a part of prose, as a number or a pair of them may be.
fn is_data(value: Value<'_>) -> bool {
    match value.kind() {
        Kind::Word => false,
        Kind::Quoted => value.raw().contains(|c: char| c.is_ascii_digit()),
        Kind::List | Kind::Map => !value.raw().starts_with('('),
    }
}
