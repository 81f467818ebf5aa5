use std::io::Cursor;

use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageBuffer, ImageFormat, Luma, Rgba, RgbaImage};

use crate::Limits;
use crate::maze::{Cell, Direction, Format, Grid, Maze, Needs, ReadOptions};
use crate::read::maze::tests::read;

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// A perfect maze of `rooms` on a side, open at the top left and the bottom right.
fn perfect(rng: &mut Rng, rooms: u32) -> Grid {
    let side = 2 * rooms + 1;
    let mut open = vec![Cell::new(0, 1), Cell::new(side - 1, side - 2)];
    for room in (0..rooms * rooms).map(|room| Cell::new(room / rooms * 2 + 1, room % rooms * 2 + 1))
    {
        let goes_up = room.row > 1 && (room.col == 1 || rng.bool());
        open.push(room);
        open.extend(
            (room != Cell::new(1, 1))
                .then(|| room.step(if goes_up { Direction::Up } else { Direction::Left })),
        );
    }
    Grid::from_fn(side as usize, side as usize, |cell| !open.contains(&cell)).unwrap()
}

/// `grid` with these pixels for its even and odd lines, within a margin.
fn paint(
    grid: &Grid,
    [wall, room]: [u32; 2],
    margin: u32,
    [ink, paper]: [Rgba<u8>; 2],
) -> RgbaImage {
    let side = grid.rows() / 2 * (wall + room) + wall + 2 * margin;
    let line = |pixel: u32| {
        pixel
            .checked_sub(margin)
            .map(|at| at / (wall + room) * 2 + u32::from(at % (wall + room) >= wall))
    };
    RgbaImage::from_fn(side, side, |x, y| {
        let cell = line(y).zip(line(x)).map(Cell::from);
        if cell.is_some_and(|cell| grid.contains(cell) && !grid.is_open(cell)) {
            ink
        } else {
            paper
        }
    })
}

fn encode(picture: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let (mut bytes, mut picture) = (Cursor::default(), DynamicImage::from(picture));
    if matches!(format, ImageFormat::Jpeg | ImageFormat::Pnm) {
        picture = picture.into_rgb8().into();
    }
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn maze_in(picture: RgbaImage, format: ImageFormat, options: &ReadOptions) -> Maze {
    read(encode(picture, format), options).remove(0).puzzle.unwrap()
}

fn moves(maze: &Maze) -> usize {
    maze.solve(&Limits::new()).found().unwrap().moves()
}

#[test]
fn cells_are_found_under_scaling_margins_and_soft_edges() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..8 {
        let grid = perfect(&mut rng, 6);
        let sharp = paint(&grid, [6, 6], rng.u32(..20), [BLACK, WHITE]);
        let side = sharp.width() * rng.u32(90..200) / 100;
        let soft = imageops::resize(&sharp, side, side, FilterType::Triangle);
        let format = if rng.bool() { ImageFormat::Png } else { ImageFormat::Jpeg };
        assert!(*maze_in(soft, format, &ReadOptions::default()).grid() == grid);
    }
}

#[test]
fn walls_are_found_in_any_colour_and_on_transparency() {
    let grid = perfect(&mut Rng::with_seed(2), 5);
    let (clear, navy, cream) = (Rgba([0; 4]), Rgba([0, 20, 160, 255]), Rgba([250, 240, 200, 255]));
    for colours in [[BLACK, clear], [WHITE, clear], [navy, cream]] {
        let maze =
            maze_in(paint(&grid, [4, 4], 7, colours), ImageFormat::Png, &ReadOptions::default());
        assert!(*maze.grid() == grid, "{colours:?}");
    }
    let white = ReadOptions { wall: Some("white".into()), ..ReadOptions::default() };
    assert!(
        *maze_in(paint(&grid, [4, 4], 7, [WHITE, BLACK]), ImageFormat::Png, &white).grid() == grid
    );
}

#[test]
fn thin_lines_make_rooms() {
    let grid = perfect(&mut Rng::with_seed(3), 7);
    let options = ReadOptions::default();
    let [cells, rooms] = [[3, 3], [2, 14]]
        .map(|widths| maze_in(paint(&grid, widths, 9, [BLACK, WHITE]), ImageFormat::Png, &options));
    assert_eq!((rooms.grid().rows(), 2 * moves(&rooms) + 2), (7, moves(&cells)));
}

#[test]
fn a_path_in_pixels_keeps_out_of_the_margin_and_a_caption() {
    let grid = perfect(&mut Rng::with_seed(4), 8);
    let options = ReadOptions { format: Some(Format::Pixels), ..ReadOptions::default() };
    let mut framed = paint(&grid, [1, 1], 6, [BLACK, WHITE]);
    (2..5).for_each(|x| framed.put_pixel(x, 1, BLACK));
    let maze = maze_in(framed, ImageFormat::Png, &options);
    assert_eq!(
        (maze.starts(), maze.grid().is_open(Cell::new(5, 7))),
        (&[Cell::new(6, 7)][..], false)
    );
    assert_eq!(
        moves(&maze),
        moves(&maze_in(paint(&grid, [1, 1], 0, [BLACK, WHITE]), ImageFormat::Png, &options))
    );
}

#[test]
fn a_round_maze_is_crossed_and_not_circled() {
    // Two rings. The outer has its gaps side by side, parted by a spoke that ends at the inner.
    let picture = RgbaImage::from_fn(200, 200, |x, y| {
        let (across, down) = (f64::from(x) - 100.0, f64::from(y) - 100.0);
        let radius = across.hypot(down);
        let is_gap = down < 0.0 && (8.0..22.0).contains(&across.abs());
        let is_spoke = down < 0.0 && across.abs() < 3.0 && (50.0..88.0).contains(&radius);
        let is_ring = (50.0..55.0).contains(&radius) || ((85.0..90.0).contains(&radius) && !is_gap);
        if is_ring || is_spoke { BLACK } else { WHITE }
    });
    assert!(moves(&maze_in(picture, ImageFormat::Png, &ReadOptions::default())) > 400);
}

#[test]
fn a_path_keeps_out_of_a_bay() {
    // A U whose openings face each other across its bay, with a rung of wall in every second row.
    let is_wall = |Cell { row, col }: Cell| match (row, col) {
        (0..=11, 7..=13) | (1, 6 | 14) => false,
        (0 | 20, _) | (_, 0 | 20) | (0..=12, 6..=14) => true,
        _ => row % 2 == 0 && ![1, 19].contains(&col),
    };
    let grid = Grid::from_fn(21, 21, is_wall).unwrap();
    let pixels = ReadOptions { format: Some(Format::Pixels), ..ReadOptions::default() };
    let in_bay = ReadOptions {
        from: vec![Cell::new(1, 10)],
        to: vec![Cell::new(1, 15).into()],
        ..ReadOptions::default()
    };
    let moves_in = |widths, options| {
        moves(&maze_in(paint(&grid, widths, 9, [BLACK, WHITE]), ImageFormat::Png, options))
    };
    let usual = ReadOptions::default();
    assert_eq!([[5, 5], [2, 14]].map(|widths| moves_in(widths, &usual)), [52, 25]);
    assert!(moves_in([5, 5], &pixels) > 200);
    assert_eq!(moves_in([5, 5], &in_bay), 5);
}

#[test]
fn a_green_spot_is_the_start_and_a_red_one_the_goal() {
    let grid = perfect(&mut Rng::with_seed(6), 5);
    for ink in [BLACK, Rgba([0, 20, 160, 255])] {
        let mut picture = paint(&grid, [2, 14], 9, [ink, WHITE]);
        for (colour, x, y) in [([0, 150, 0, 255], 46, 30), ([255, 0, 0, 255], 14, 62)] {
            imageops::overlay(&mut picture, &RgbaImage::from_pixel(8, 8, Rgba(colour)), x, y);
        }
        let maze = maze_in(picture, ImageFormat::Png, &ReadOptions::default());
        assert_eq!([maze.starts(), maze.goals()], [[Cell::new(1, 2)], [Cell::new(3, 0)]]);
    }
}

#[test]
fn a_picture_that_claims_too_many_pixels_is_refused_from_its_header() {
    let mut jpeg = encode(RgbaImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);
    let error = read(jpeg, &ReadOptions::default()).remove(0).puzzle.unwrap_err();
    assert_eq!(error.message(), "a picture of 16000×16000 pixels is too large");
}

#[test]
fn a_frame_that_claims_too_many_pixels_is_refused_before_it_is_decoded() {
    let mut gif = encode(RgbaImage::new(8, 8), ImageFormat::Gif);
    let frame = gif.windows(9).position(|start| start == b",\0\0\0\0\x08\0\x08\0").unwrap();
    gif[frame + 5..frame + 9].copy_from_slice(&[0x80, 0x3e, 0x80, 0x3e]);
    let error = read(gif, &ReadOptions::default()).remove(0).puzzle.unwrap_err();
    assert_eq!(error.message(), "the picture cannot be read: Memory limit exceeded");
}

#[test]
fn no_small_picture_makes_the_reader_panic() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..500 {
        let (scale, share) = (rng.u32(1..5), rng.u8(..));
        let seed = RgbaImage::from_fn(rng.u32(1..9), rng.u32(1..9), |_, _| {
            if rng.u8(..) < share { BLACK } else { WHITE }
        });
        let mut picture = RgbaImage::from_pixel(
            seed.width() * scale + rng.u32(..5),
            seed.height() * scale + rng.u32(..5),
            WHITE,
        );
        let scaled = imageops::resize(
            &seed,
            seed.width() * scale,
            seed.height() * scale,
            FilterType::Nearest,
        );
        imageops::overlay(&mut picture, &scaled, rng.i64(0..2), rng.i64(0..2));
        assert_eq!(read(encode(picture, ImageFormat::Png), &ReadOptions::default()).len(), 1);
    }
}

#[test]
fn thin_lines_make_rooms_in_a_t_with_short_arms() {
    let is_within = |row: u32, col: u32| row <= 4 || (10..=18).contains(&col);
    let is_wall = |Cell { row, col }: Cell| {
        let is_rim = row == 0 || row == 28 || (row == 4 && !(11..=17).contains(&col));
        let is_line = is_rim || col == 0 || col == 28 || (row > 2 && col % 2 == 0);
        is_within(row, col) && is_line && ![(0, 1), (28, 13)].contains(&(row, col))
    };
    let picture = paint(&Grid::from_fn(29, 29, is_wall).unwrap(), [2, 14], 9, [BLACK, WHITE]);
    assert_eq!(moves(&maze_in(picture, ImageFormat::Png, &ReadOptions::default())), 19);
}

#[test]
fn a_hall_behind_a_wide_door_is_no_bay() {
    let maze = perfect(&mut Rng::with_seed(7), 12);
    let is_clear = |Cell { row, col }: Cell| match row {
        0 => (5..8).contains(&col),
        _ => row < 8 && (1..12).contains(&col),
    };
    let grid =
        Grid::from_fn(25, 25, |cell| !is_clear(cell) && (cell.row == 0 || !maze.is_open(cell)))
            .unwrap();
    let picture = paint(&grid, [5, 5], 9, [BLACK, WHITE]);
    assert!(*maze_in(picture, ImageFormat::Png, &ReadOptions::default()).grid() == grid);
}

/// Paints the pixels from `inset` to `inset + width` away from the picture's edge.
fn add_ring(picture: &mut RgbaImage, inset: u32, width: u32) {
    let last = picture.width() - 1;
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if (inset..inset + width).contains(&x.min(y).min(last - x).min(last - y)) {
            *pixel = BLACK;
        }
    }
}

#[test]
fn frames_and_ruled_lines_round_a_maze_are_left_out() {
    let grid = perfect(&mut Rng::with_seed(8), 8);
    let read = |picture| maze_in(picture, ImageFormat::Png, &ReadOptions::default());
    for widths in [[2, 14], [6, 6]] {
        let bare = paint(&grid, widths, 40, [BLACK, WHITE]);
        for rings in [&[(0, 1)][..], &[(9, 3)], &[(0, 25)], &[(2, 3), (10, 1)], &[(28, 6)]] {
            let mut framed = bare.clone();
            rings.iter().for_each(|&(inset, width)| add_ring(&mut framed, inset, width));
            assert!(read(framed) == read(bare.clone()), "{widths:?} in {rings:?}");
        }
        let mut ruled = bare.clone();
        imageops::overlay(&mut ruled, &RgbaImage::from_pixel(100, 2, BLACK), 40, 5);
        assert!(read(ruled) == read(bare), "{widths:?}");
    }
}

#[test]
fn a_ring_stays_where_the_ends_show_that_it_is_a_wall() {
    let mut picture = paint(&perfect(&mut Rng::with_seed(9), 4), [6, 6], 12, [BLACK, WHITE]);
    add_ring(&mut picture, 0, 6);
    let along_top = |from: Cell, to: Cell, format| {
        let (from, to) = (vec![from], vec![to.into()]);
        ReadOptions { from, to, format, ..ReadOptions::default() }
    };
    let in_cells = along_top(Cell::new(1, 1), Cell::new(1, 11), None);
    assert_eq!(moves(&maze_in(picture, ImageFormat::Png, &in_cells)), 10);

    let mut picture = paint(&perfect(&mut Rng::with_seed(9), 4), [6, 6], 30, [BLACK, WHITE]);
    add_ring(&mut picture, 0, 2);
    let in_pixels = along_top(Cell::new(9, 9), Cell::new(9, 99), Some(Format::Pixels));
    assert_eq!(moves(&maze_in(picture, ImageFormat::Png, &in_pixels)), 90);
}

#[test]
fn shade_across_a_photograph_is_no_wall() {
    let grid = perfect(&mut Rng::with_seed(10), 12);
    let mut photo = paint(&grid, [12, 12], 30, [Rgba([40, 40, 40, 255]), WHITE]);
    let width = photo.width();
    for (x, _, pixel) in photo.enumerate_pixels_mut() {
        let shade = (u32::from(pixel[0]) * (width + 3 * x) / (4 * width)) as u8;
        *pixel = Rgba([shade, shade, shade, 255]);
    }
    assert!(*maze_in(photo, ImageFormat::Jpeg, &ReadOptions::default()).grid() == grid);
}

#[test]
fn a_large_grey_wall_is_no_shade() {
    let is_wall = |x, y| (100..300).contains(&x) && (100..300).contains(&y);
    let shade = |x, y| if is_wall(x, y) { Rgba([150, 150, 150, 255]) } else { WHITE };
    let options = ReadOptions { needs: Needs::Nothing, ..ReadOptions::default() };
    let maze = maze_in(RgbaImage::from_fn(400, 400, shade), ImageFormat::Png, &options);
    assert!(
        maze.grid().cells().all(|cell| maze.grid().is_open(cell) != is_wall(cell.col, cell.row))
    );
}

/// A grey picture of `grid` at a pixel a cell, with these values for a wall and an open cell.
fn array<Sample: image::Primitive>(
    grid: &Grid,
    values: [Sample; 2],
) -> ImageBuffer<Luma<Sample>, Vec<Sample>> {
    ImageBuffer::from_fn(grid.cols(), grid.rows(), |x, y| {
        Luma([values[usize::from(grid.is_open(Cell::new(y, x)))]])
    })
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::default();
    picture.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn every_kind_of_file_is_read_whole_and_refused_if_it_is_cut() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm};
    let grid = perfect(&mut Rng::with_seed(11), 5);
    for format in [Png, Jpeg, Bmp, Gif, Pnm] {
        let file = encode(paint(&grid, [6, 6], 4, [BLACK, WHITE]), format);
        let read = |bytes: &[u8]| read(bytes, &ReadOptions::default()).remove(0).puzzle;
        assert!(*read(&file).unwrap().grid() == grid, "{format:?}");
        for tenths in 1..10 {
            assert!(read(&file[..file.len() * tenths / 10]).is_err(), "{format:?} cut at {tenths}");
        }
    }
}

#[test]
fn sixteen_bits_are_read_whatever_range_they_use() {
    let grid = perfect(&mut Rng::with_seed(12), 5);
    for white in [255_u16, 1023, 4095, u16::MAX] {
        let maze = read(png(array(&grid, [0, white])), &ReadOptions::default()).remove(0).puzzle;
        assert!(*maze.unwrap().grid() == grid, "{white}");
    }
}

#[test]
fn a_mask_has_the_reading_with_two_openings_or_else_both() {
    let grid = perfect(&mut Rng::with_seed(13), 5);
    let (from, to) = (vec![Cell::new(1, 1)], vec![Cell::new(1, 3).into()]);
    let with_ends = ReadOptions { from, to, ..ReadOptions::default() };
    for file in [png(array(&grid, [1_u8, 0])), png(array(&grid, [0_u16, 1]))] {
        assert!(*read(&file, &ReadOptions::default()).remove(0).puzzle.unwrap().grid() == grid);
        let tie = read(&file, &with_ends).remove(0);
        assert_eq!((tie.readings.len(), tie.puzzle.unwrap_err().choices().len()), (2, 2));
    }
    let faint = read(png(array(&grid, [2_u8, 5])), &with_ends).remove(0).puzzle;
    assert!(faint.unwrap_err().message().contains("too faint"));
}

#[test]
fn grey_walls_are_found_in_a_transparent_margin_and_under_a_drawn_path() {
    let grid = perfect(&mut Rng::with_seed(14), 5);
    let mut maze = paint(&grid, [8, 8], 0, [Rgba([170, 170, 170, 255]), WHITE]);
    imageops::overlay(&mut maze, &RgbaImage::from_pixel(70, 8, Rgba([255, 0, 0, 255])), 8, 8);
    let mut picture = RgbaImage::new(100, 100);
    imageops::overlay(&mut picture, &maze, 6, 6);
    assert!(*maze_in(picture, ImageFormat::Png, &ReadOptions::default()).grid() == grid);
}

#[test]
fn a_grey_between_black_and_white_may_be_wall_or_open() {
    let shade = |x, _| Luma([[255_u8, 0, 255, 150, 255][x as usize]]);
    let file = png(ImageBuffer::from_fn(5, 1, shade));
    let options = ReadOptions { needs: Needs::Nothing, ..ReadOptions::default() };
    let is_open = |maze: &Maze| maze.grid().is_open(Cell::new(0, 3));
    let tie = read(&file, &options).remove(0);
    assert_eq!(tie.readings.iter().map(is_open).collect::<Vec<_>>(), [true, false]);
    let grey = ReadOptions { wall: Some("grey".into()), ..options };
    assert!(!is_open(&read(&file, &grey).remove(0).puzzle.unwrap()));
}

#[test]
fn scattered_obstacles_have_no_outline_however_dense() {
    let (mut rng, format) = (Rng::with_seed(15), Some(Format::Pixels));
    let options = ReadOptions { needs: Needs::Nothing, format, ..ReadOptions::default() };
    for tenths in 1..6 {
        let cells = Grid::from_fn(24, 24, |_| rng.u8(..10) < tenths).unwrap();
        let is_wall = |Cell { row, col }: Cell| !cells.is_open(Cell::new(row / 5, col / 5));
        let grid = Grid::from_fn(120, 120, is_wall).unwrap();
        let maze = read(png(array(&grid, [0_u8, 255])), &options).remove(0).puzzle.unwrap();
        assert!(*maze.grid() == grid, "{tenths}");
    }
}

#[test]
fn a_maze_with_a_stepped_outline_is_read_in_its_cells() {
    // A diamond of rooms with no inner walls, open at its top and its bottom.
    let is_room = |row: u32, col: u32| row.abs_diff(10) + col.abs_diff(10) <= 9;
    let is_wall = |Cell { row, col }: Cell| {
        let is_rim = (10..=11).contains(&(row.abs_diff(10) + col.abs_diff(10)));
        if is_room(row, col) { row % 2 == 0 && col % 2 == 1 } else { is_rim && col != 10 }
    };
    let picture = paint(&Grid::from_fn(21, 21, is_wall).unwrap(), [5, 5], 9, [BLACK, WHITE]);
    assert_eq!(moves(&maze_in(picture, ImageFormat::Png, &ReadOptions::default())), 20);
}

#[test]
fn obstacles_in_an_open_field_have_no_margin() {
    let is_wall = |Cell { row, col }: Cell| (10..40).contains(&row) && [10, 40].contains(&col);
    let grid = Grid::from_fn(50, 50, is_wall).unwrap();
    let options = ReadOptions {
        needs: Needs::Nothing,
        format: Some(Format::Pixels),
        ..ReadOptions::default()
    };
    assert!(
        *read(png(array(&grid, [0_u8, 255])), &options).remove(0).puzzle.unwrap().grid() == grid
    );
}
