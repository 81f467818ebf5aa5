//! Python. Its driver is its checker too, so a whole program is started once under it.

use fewest::Error;
use fewest::stress::Kind;
use serde_json::json;

use super::{Build, Launch};
use crate::stress::protocol;
use crate::stress::say::say;

/// Windows has a `python3` that only opens its store.
const INTERPRETERS: [&str; 2] =
    if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };

pub(super) fn build(build: &Build) -> Result<Launch, Error> {
    let signature = build.entry.map(|entry| entry.problem.signature());
    let function = build.entry.map(|entry| entry.function);
    let setup = json!({
        "file": build.name,
        "source": build.source,
        "folder": build.home.to_string_lossy(),
        "function": function.map(|it| it.owner.map_or(it.name.into(), |owner| format!("{owner}.{}", it.name))),
        "parameters": signature.iter().flat_map(|it| it.parameters).map(|it| it.0).collect::<Vec<_>>(),
        "returns": signature.and_then(|it| it.returns).map(|kind| match kind {
            Kind::Truth => "bool",
            Kind::Number => "int",
            _ => "list",
        }),
    });
    build.write("setup.json", &setup.to_string())?;
    build.write("driver.py", include_str!("../drivers/driver.py"))?;

    let mut driver = launch(build, interpreter(build));
    driver.words.extend(["driver.py", "setup.json"].map(|name| build.path(name).into()));
    driver.can_reload = true;
    if build.entry.is_some() {
        return Ok(driver);
    }
    // A version manager's stand-in for the interpreter takes longer to start than Python does.
    let (_, ready) = protocol::start(&driver, None)?;
    let mut whole = launch(build, ready["interpreter"].as_str().unwrap_or(interpreter(build)));
    build.write("fewest_solution.py", build.source)?;
    whole.words.push(build.path("fewest_solution.py").into());
    Ok(whole)
}

fn interpreter<'a>(build: &'a Build) -> &'a str {
    let found = || INTERPRETERS.into_iter().find(|name| which::which(name).is_ok());
    build.options.python.as_deref().or_else(found).unwrap_or(INTERPRETERS[0])
}

fn launch(build: &Build, interpreter: &str) -> Launch {
    let mut launch = build.launch(&[&interpreter, &"-B"], "fewest_solution.py");
    launch.install +=
        &say!(launch.language, "; or name it with --python", "; или укажите его в --python");
    launch
}
