//! Java.

use fewest::Error;

use super::{Build, Launch};

const IMPORTS: &[&str] = &[
    "java.io",
    "java.math",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
    "javafx.util",
];
/// These make a virtual machine quick to start, which is most of its time here.
const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

pub(super) fn build(build: &Build) -> Result<Launch, Error> {
    // A public class must be in a file of its own name.
    let top: Vec<_> =
        build.outline.tokens.iter().filter(|it| it.depth == 0).map(|it| it.text).collect();
    let public =
        top.iter().skip_while(|&&word| word != "public").skip_while(|&&word| word != "class");
    let copy = format!("{}.java", public.copied().nth(1).unwrap_or("Solution"));
    let imports = IMPORTS.iter().filter(|_| build.entry.is_some());
    let imports: String = imports.map(|package| format!("import {package}.*; ")).collect();
    build.write(&copy, &(imports + &build.without_package()))?;

    let quick = QUICK.map(|flag| format!("-J{flag}"));
    let mut words: Vec<_> = quick.iter().map(String::as_str).collect();
    words.extend([
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-cp",
        ".",
        &copy,
    ]);
    if build.entry.is_some() {
        build.write("javafx/util/Pair.java", include_str!("../drivers/Pair.java"))?;
        build.write("FewestDriver.java", include_str!("../drivers/FewestDriver.java"))?;
        words.extend(["javafx/util/Pair.java", "FewestDriver.java"]);
    }
    build.compile("javac", &words, &copy)?;

    // The heap may outgrow the memory limit, so that it is the limit that stops the program.
    let heap =
        format!("-Xmx{}m", build.options.memory_limit().saturating_mul(2).clamp(256, 1 << 16));
    let mut launch =
        build.launch(&[&"java", &"-Xss64m", &"-Xms32m", &heap, &"-cp", &build.scratch], &copy);
    launch.words.extend(QUICK.map(Into::into));
    let Some(entry) = &build.entry else {
        launch
            .words
            .push(build.outline.main().and_then(|main| main.owner).unwrap_or("Main").into());
        return Ok(launch);
    };
    let (function, signature) = (entry.function, entry.problem.signature());
    let (parameters, is_in_place) = (signature.parameters.len(), signature.returns.is_none());
    launch.words.extend(["FewestDriver".into(), build.scratch.into()]);
    launch.words.extend([function.owner.unwrap_or("Solution"), function.name].map(Into::into));
    launch.words.extend([parameters.to_string(), is_in_place.to_string()].map(Into::into));
    launch.can_reload = true;
    Ok(launch)
}
