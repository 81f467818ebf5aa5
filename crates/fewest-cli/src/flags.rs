//! A job's options as flags.

use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use fewest::job::{Field, Options, Takes};
use fewest::{Error, Setting};

/// The options of `Asked`, for clap to flatten into a verb.
#[derive(Debug)]
pub(crate) struct Flags<Asked>(pub(crate) Asked);

impl<Asked: Options> clap::Args for Flags<Asked> {
    fn augment_args(command: Command) -> Command {
        command.args(Asked::fields().into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<Asked: Options> clap::FromArgMatches for Flags<Asked> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Asked::default());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        set_each(&Asked::fields(), matches, &mut |name, value| self.0.set(name, value))
    }
}

fn flag(field: Field) -> Arg {
    let default = field.default.map(|words| format!(" [default: {words}]")).unwrap_or_default();
    let help = format!("{}{default}", field.help.trim_end_matches('.'));
    let flag = Arg::new(field.name).long(field.name).help(help).help_heading(field.group);
    let mut flag = match field.takes {
        Takes::Nothing => return flag.action(ArgAction::SetTrue),
        Takes::One => flag.action(ArgAction::Set),
        Takes::Several => flag.action(ArgAction::Append),
        Takes::List => flag.action(ArgAction::Append).value_delimiter(','),
    };
    if let Some(value) = field.implied {
        flag = flag.num_args(0..=1).default_missing_value(value);
    }
    if !field.choices.is_empty() {
        flag = flag.value_parser(PossibleValuesParser::new(field.choices)).ignore_case(true);
    }
    let is_free_text = field.placeholder.starts_with("CHAR") || field.placeholder == "TEXT";
    flag.value_name(field.placeholder)
        .allow_negative_numbers(true)
        .allow_hyphen_values(is_free_text)
}

fn set_each(
    fields: &[Field],
    matches: &ArgMatches,
    set: &mut dyn FnMut(&str, &str) -> Result<bool, Error>,
) -> Result<(), clap::Error> {
    for Field { name, .. } in fields {
        for value in matches.get_raw(name).into_iter().flatten() {
            set(name, &value.to_string_lossy()).map_err(|error| {
                let message = format!("invalid value for '--{name}': {}", error.spelt(spell));
                clap::Error::raw(ErrorKind::ValueValidation, message)
            })?;
        }
    }
    Ok(())
}

/// A setting as it is typed in a shell.
pub(crate) fn spell(setting: &Setting) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || "-_.,:/+=".contains(c);
    let name = setting.name();
    match setting.value() {
        None => format!("--{name}"),
        Some(value) if !value.is_empty() && value.chars().all(is_safe) => {
            format!("--{name} {value}")
        }
        Some(value) => format!("--{name} '{}'", value.replace('\'', r"'\''")),
    }
}
