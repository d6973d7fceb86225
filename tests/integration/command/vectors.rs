//! SVG files, drawn by another program. `tests/tooling` gives them to vpype.

use super::{Folder, Picture};
use crate::common::{accept, digest, grown, in_halves, likeness, mean};
use resvg::{tiny_skia, usvg};
use std::fs::read_to_string;

fn svg(folder: &Folder, flags: &str) -> String {
    folder.run(&format!("render {flags} -o a.svg"));
    read_to_string(folder.path("a.svg")).unwrap()
}

fn tree(svg: &str) -> usvg::Tree {
    usvg::Tree::from_data(svg.as_bytes(), &usvg::Options::default(), &usvg::Resolvers::default()).unwrap()
}

/// Luminance, less its mean.
fn centred(pixels: &[u8]) -> Vec<f32> {
    let luminance = |pixel: &[u8]| 0.21 * f64::from(pixel[0]) + 0.72 * f64::from(pixel[1]) + 0.07 * f64::from(pixel[2]);
    let average = mean(pixels.chunks(4).map(luminance));
    pixels.chunks(4).map(|pixel| (luminance(pixel) - average) as f32).collect()
}

fn correlation(svg: &str, Picture { size, pixels }: &Picture) -> f64 {
    let (tree, mut pixmap) = (tree(svg), tiny_skia::Pixmap::new(size.0, size.1).unwrap());
    let scale = size.0 as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    likeness(&centred(pixmap.data()), &centred(pixels))
}

#[test]
fn a_fixed_grid_is_fitted_to_a_page_as_it_is_to_a_picture() {
    let folder = Folder::new();
    for fit in ["cover", "contain"] {
        let flags = format!("--grid 50x50 --steps 60 --finish ink --fit {fit} --size 300x150");
        let drawn = svg(&folder, &format!("{flags}mm"));
        assert!(drawn.contains(r#"width="300mm" height="150mm""#));
        accept(fit, correlation(&drawn, &folder.render(&flags)), 0.95..=1.0);
    }
    let veins = svg(&folder, "--scene hyphae --grid 50x50 --steps 20 --size 300x150");
    assert!(veins.contains(r#"width="300" height="150" viewBox="0 400 1600 800""#));
}

#[test]
fn an_a3_drawing_is_the_picture_in_under_2_mb() {
    let cases = [
        ("--finish ink", 0.95),
        ("--finish ink --preset lace --theme dark", 0.95),
        ("--finish ink --edition 3 --avoid 0.3,0.4,0.4,0.2", 0.95),
        ("--finish ink --scene maze --steps 200", 0.95),
        ("--finish ink --scene hyphae --still", 0.95),
        ("--finish ink --scene texture", 0.95),
        ("--finish contour", 0.95),
        ("--finish threads", 0.95),
    ];
    in_halves(&cases, |&(flags, least)| {
        let folder = Folder::new();
        let (svg, picture) =
            (svg(&folder, &format!("{flags} --size 420x297mm")), folder.render(&format!("{flags} --size 840x594")));
        accept(flags, correlation(&svg, &picture), least..=1.0);
        assert!(svg.len() < 2_000_000 && svg.contains(r#"width="420mm" height="297mm""#) && svg.contains("<rect"));
    });
}

fn paths(group: &usvg::Group) -> Vec<&usvg::Path> {
    let nested = group.children().iter().flat_map(|node| match node {
        usvg::Node::Group(inner) => paths(inner),
        usvg::Node::Path(path) => vec![&**path],
        _ => Vec::new(),
    });
    nested.collect()
}

#[test]
fn soft_hyphae_are_traced_in_strokes_alone_and_sized_in_pixels() {
    let svg = svg(&Folder::new(), "--scene hyphae --grid 600x600");
    assert!(
        svg.contains(r#"width="600" height="600""#) && svg.contains("background:#f5f1e6") && !svg.contains("<rect")
    );
    let (tree, trail) = (tree(&svg), grown("scene=hyphae grid=600x600", 240).trail());
    let mut cells = Vec::new();
    for path in paths(tree.root()) {
        for segment in path.data().clone().transform(path.abs_transform()).unwrap().segments() {
            use tiny_skia::PathSegment::{CubicTo, LineTo, MoveTo};
            let (MoveTo(end) | LineTo(end) | CubicTo(_, _, end)) = segment else { panic!("{segment:?}") };
            cells.push(end.y as usize * 600 + end.x as usize);
        }
    }
    assert!(cells.len() > 2000 && cells.iter().all(|&cell| trail[cell] > 0.2), "{}", cells.len());
}

#[test]
fn a_drawing_holds_nothing_of_its_sources() {
    let folder = Folder::new();
    std::fs::write(folder.path("secret.csv"), "name,x,y,email\nsecret,0.2,0.2,secret@a.example\nB,0.8,0.7,b\n")
        .unwrap();
    folder.run("render --grid 60x40 -o secret.png");
    for source in ["--scene network --foods secret.csv", "--photo secret.png", "--from secret.png"] {
        let svg = svg(&folder, &format!("{source} --finish ink --grid 90x60"));
        let is_drawn = |tag: &str| ["svg ", "g ", "rect ", "path", "/"].iter().any(|name| tag.starts_with(name));
        assert!(!svg.contains("secret") && svg.split('<').skip(1).all(is_drawn), "{source}");
    }
}

#[test]
fn a_pen_gets_long_strokes_alone_in_a_layer_for_each_ink() {
    let svg = svg(&Folder::new(), "--species 3 --steps 400 --pen 0,5mm --size 297x210mm");
    assert!(!svg.contains("<rect") && !svg.contains("fill=\"#") && svg.matches("groupmode=\"layer\"").count() == 3);
    let (tree, mut lengths) = (tree(&svg), Vec::new());
    for path in paths(tree.root()) {
        let millimetres = path.abs_transform().sx * 25.4 / 96.0;
        assert!((path.stroke().unwrap().width().get() * millimetres - 0.5).abs() < 0.005);
        lengths.push(f64::from(
            path.data().points().windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f32>() * millimetres,
        ));
    }
    accept("the shortest stroke in mm", lengths.iter().copied().fold(f64::MAX, f64::min), 1.9..=f64::MAX);
    accept("the mean stroke in mm", mean(lengths), 25.0..=f64::MAX);
}

#[test]
fn a_drawing_may_be_metres_wide_and_threads_keep_to_their_budget() {
    let folder = Folder::new();
    assert!(svg(&folder, "--finish ink --size 1000cm").contains(r#"width="10000mm""#));
    assert!(svg(&folder, "--finish ink --paper transparent --steps 0").matches('<').count() == 2);
    assert!((20_000..=30_000).contains(&svg(&folder, "--edition 12").matches("<path").count()));
    let pinned = ["--finish ink", "--finish contour", "--finish threads", "--pen 1"];
    assert_eq!(
        pinned.map(|flags| digest(svg(&folder, &format!("{flags} --grid 90x60")).as_bytes())),
        [3076983831, 220218271, 3183229219, 2767712366]
    );
    folder.refuses("render -o b.svg", "choose ink, contour or threads");
    folder.refuses("render --pen 0 -o b.svg", "from 0.01 to 20 mm");
    folder.refuses("render --pen thick -o b.svg", "such as 0.5mm");
    folder.refuses("render --pen 1 -o b.png", "for an .svg");
}
