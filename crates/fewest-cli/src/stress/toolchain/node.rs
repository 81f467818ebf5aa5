//! JavaScript, and TypeScript, which `tsc` turns into it.

use fewest::Error;
use serde_json::json;

use super::{Build, Launch};

pub(super) fn build_javascript(build: &Build) -> Result<Launch, Error> {
    write(build, "solution.js", "globalThis", "")?;
    build.compile("node", &["--check", "solution.js"], "solution.js")?;
    Ok(launch(build, "solution.js"))
}

pub(super) fn build_typescript(build: &Build) -> Result<Launch, Error> {
    // As a module, it may have a `Queue` of its own in place of the one provided.
    write(build, "solution.ts", "(globalThis as any)", "\nexport {};\n")?;
    build.write("provided.d.ts", include_str!("../drivers/provided.d.ts"))?;
    let options = json!({
        "target": "es2022",
        "lib": ["esnext"],
        "module": "commonjs",
        "types": [],
        "strict": false,
        "skipLibCheck": true,
        "inlineSourceMap": true,
    });
    let project = json!({"compilerOptions": options, "files": ["solution.ts", "provided.d.ts"]});
    build.write("tsconfig.json", &project.to_string())?;
    let compiler = if cfg!(windows) { "tsc.cmd" } else { "tsc" };
    build.compile(compiler, &["--project", ".", "--pretty", "false"], "solution.ts")?;
    Ok(launch(build, "solution.ts"))
}

/// Writes the source as `copy`, with its entry given to `global`, and with `ending` after it.
fn write(build: &Build, copy: &str, global: &str, ending: &str) -> Result<(), Error> {
    let entry = build.entry.map(|entry| match (entry.function.owner, entry.function.name) {
        (Some(owner), name) => format!("{owner}.prototype.{name}.bind(new {owner}())"),
        (None, name) => name.to_owned(),
    });
    let opening = entry.map(|entry| format!("{global}.fewestEntry = () => {entry}; "));
    // A line that names an interpreter is valid only at the very start.
    let source =
        build.source.strip_prefix("#!").map_or(build.source.into(), |rest| format!("//{rest}"));
    build.write(copy, &format!("{}{source}{ending}", opening.unwrap_or_default()))?;
    build.write("package.json", "{}")?;
    build.write("queues.js", include_str!("../drivers/queues.js"))?;
    build.write("driver.js", include_str!("../drivers/driver.js"))
}

fn launch(build: &Build, copy: &str) -> Launch {
    // The heap may outgrow the memory limit, so that it is the limit that stops the program.
    let heap = build.options.memory_limit().saturating_mul(2).clamp(256, 1 << 16);
    let heap = format!("--max-old-space-size={heap}");
    let mut launch = build.launch(&[&"node", &"--enable-source-maps", &heap], copy);
    // In KiB. Only on Unix is the process given a stack to match.
    launch.words.extend(cfg!(unix).then(|| "--stack-size=60000".into()));
    let Some(entry) = &build.entry else {
        launch.words.push(build.path("solution.js").into());
        return launch;
    };
    let signature = entry.problem.signature();
    let setup = [signature.parameters.len().to_string(), signature.returns.is_none().to_string()];
    launch.words.push(build.path("driver.js").into());
    launch.words.extend(setup.map(Into::into));
    launch.can_reload = true;
    launch
}
