//! A scene as SVG.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::palette::Colour;
use super::scene::{Label, Scene, Stroke};
use crate::maze::Cell;

pub(super) fn render(scene: &Scene<'_>) -> String {
    let mut svg = String::new();
    write_scene(&mut svg, scene).expect("a string takes any text");
    svg
}

fn write_scene(svg: &mut String, scene: &Scene<'_>) -> fmt::Result {
    /// The most pixels on a side at which a page shows the picture at first.
    const SHOWN: f32 = 1000.0;
    let Scene { width, height, margin, scale, .. } = *scene;
    let zoom = (SHOWN / width.max(height) as f32).min(1.0);
    let [shown_width, shown_height] = [width, height].map(|pixels| (pixels as f32 * zoom).ceil());
    writeln!(
        svg,
        "<svg class='fewest' xmlns='http://www.w3.org/2000/svg' width='{shown_width}' height='{shown_height}' \
         viewBox='0 0 {width} {height}' role='img' aria-label='{}' font-family='sans-serif' \
         text-anchor='middle' stroke-linecap='round' stroke-linejoin='round'>\n\
         <rect width='{width}' height='{height}' fill='{}'/>\n\
         <g transform='translate({margin} {margin}) scale({scale})' shape-rendering='crispEdges'>",
        scene.title(),
        Colour::PAPER
    )?;
    write_cells(svg, scene)?;
    svg.push_str("</g>\n");
    scene.strokes.iter().try_for_each(|stroke| write_stroke(svg, stroke))?;
    for Label { centre: [x, y], text, size, colour } in &scene.labels {
        writeln!(
            svg,
            "<text x='{x:.1}' y='{y:.1}' dy='.35em' font-size='{size:.1}' fill='{colour}'>{text}</text>"
        )?;
    }
    svg.write_str("</svg>\n")
}

/// One path for each colour, with a rectangle for each run of cells.
fn write_cells(svg: &mut String, scene: &Scene<'_>) -> fmt::Result {
    let (rows, cols) = (scene.grid.rows(), scene.grid.cols());
    // A browser labours over a million rectangles, and shows a bitmap of them at once.
    #[cfg(feature = "pictures")]
    if scene.grid.area() > 1 << 16 {
        let data = base64(&super::png::render_cells(scene));
        return writeln!(
            svg,
            "<image width='{cols}' height='{rows}' preserveAspectRatio='none' href='data:image/png;base64,{data}'/>"
        );
    }
    let mut paths = BTreeMap::<Colour, String>::new();
    for row in 0..rows {
        let colours: Vec<_> = (0..cols).map(|col| scene.colour_of(Cell::new(row, col))).collect();
        let mut col = 0;
        for run in colours.chunk_by(PartialEq::eq) {
            if run[0] != Colour::PAPER {
                write!(paths.entry(run[0]).or_default(), "M{col} {row}h{0}v1h-{0}z", run.len())?;
            }
            col += run.len();
        }
    }
    paths.iter().try_for_each(|(colour, path)| writeln!(svg, "<path fill='{colour}' d='{path}'/>"))
}

fn write_stroke(svg: &mut String, stroke: &Stroke) -> fmt::Result {
    let Stroke { segments, width, colour, opacity } = stroke;
    write!(
        svg,
        "<path fill='none' stroke='{colour}' stroke-width='{width:.1}' opacity='{opacity}' d='"
    )?;
    let mut pen = None;
    for &[from, to] in segments {
        if pen.replace(to) != Some(from) {
            write!(svg, "M{} {}", from[0], from[1])?;
        }
        write!(svg, "L{} {}", to[0], to[1])?;
    }
    svg.write_str("'/>\n")
}

#[cfg(feature = "pictures")]
pub(super) fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits = bytes.chunks(3).flat_map(|chunk| {
        let group =
            (0..3).fold(0, |group, at| group << 8 | usize::from(*chunk.get(at).unwrap_or(&0)));
        (0..4).map(
            move |at| if at > chunk.len() { b'=' } else { DIGITS[group >> (18 - 6 * at) & 63] },
        )
    });
    digits.map(char::from).collect()
}
