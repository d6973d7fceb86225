//! Places in, and a network's GeoJSON and figures out.

use super::Folder;
use crate::common::{accept, distance, options};
use serde_json::Value;
use slime_plate::Plate;
use std::collections::HashSet;
use std::fs::{read_to_string, write};

const KANTO: &str = include_str!("../../../www/data/kanto-cities.csv");

fn features(folder: &Folder, flags: &str, kind: &str) -> Vec<Value> {
    folder.run(&format!("render --scene network {flags} -o a.geojson"));
    let file: Value = serde_json::from_str(&read_to_string(folder.path("a.geojson")).unwrap()).unwrap();
    file["features"].as_array().unwrap().iter().filter(|feature| feature["geometry"]["type"] == kind).cloned().collect()
}

#[test]
fn kantos_tubes_meet_at_equal_coordinates_and_have_the_figures_that_measure_prints() {
    let folder = Folder::new();
    write(folder.path("kanto.csv"), KANTO).unwrap();
    let [towns, tubes] = ["Point", "LineString"].map(|kind| features(&folder, "--foods kanto.csv", kind));
    assert_eq!((towns.len(), &towns[0]["properties"]["name"]), (36, &"Tokyo".into()));
    assert_eq!(towns[0]["geometry"]["coordinates"].to_string(), "[139.69171,35.6895]");
    let lines: Vec<_> = tubes.iter().map(|tube| tube["geometry"]["coordinates"].as_array().unwrap()).collect();
    let joins_all = |cut: usize| {
        let mut reached = HashSet::from([&towns[0]["geometry"]["coordinates"]]);
        for _ in 0..40 {
            for ends in
                lines.iter().enumerate().filter(|(at, _)| *at != cut).map(|(_, line)| [&line[0], &line[line.len() - 1]])
            {
                if ends.iter().any(|end| reached.contains(end)) {
                    reached.extend(ends);
                }
            }
        }
        towns.iter().all(|town| reached.contains(&town["geometry"]["coordinates"]))
    };
    assert!(joins_all(usize::MAX) && tubes.iter().all(|tube| tube["properties"]["thickness"].as_f64() > Some(0.1)));
    let rows: Value = serde_json::from_str(&folder.run("measure --scene network --foods kanto.csv --json")).unwrap();
    let figure = |name: &str| rows[1][name].as_f64().unwrap();
    assert_eq!([&rows[0]["step"], &rows[1]["step"]], [330, 1200]);
    assert_eq!(figure("tolerance"), (0..lines.len()).filter(|&cut| joins_all(cut)).count() as f64 / lines.len() as f64);
    accept("length", figure("length"), 1.9..=2.5);
    accept("route", figure("route"), 0.65..=0.8);
    folder.refuses("render -o b.geojson", "--scene network");
}

#[test]
fn the_forager_joins_kanto_as_teros_plasmodium_did() {
    let (folder, view): (_, Value) =
        (Folder::new(), serde_json::from_str(include_str!("../../../www/data/kanto-view.json")).unwrap());
    let [west, east, north, south] = ["west", "east", "north", "south"].map(|edge| view[edge].as_f64().unwrap());
    let place = |[longitude, latitude]: [f64; 2]| {
        format!("{},{}", (longitude - west) / (east - west), (north - latitude) / (north - south))
    };
    let coast: Vec<[f64; 2]> = serde_json::from_str(include_str!("../../../www/data/honshu-coast.json")).unwrap();
    let land = coast.into_iter().map(place).collect::<Vec<_>>().join(" ");
    let frame =
        r#"xmlns="http://www.w3.org/2000/svg" width="640" height="360" viewBox="0 0 1 1" preserveAspectRatio="none""#;
    write(
        folder.path("sea.svg"),
        format!(r#"<svg {frame}><path fill-rule="evenodd" d="M-9-9H9V9H-9ZM{land}Z"/></svg>"#),
    )
    .unwrap();
    let city = |row: &str| place([3, 2].map(|column| row.split(',').nth(column).unwrap().parse().unwrap()));
    write(folder.path("cities.txt"), KANTO.lines().skip(1).map(city).collect::<Vec<_>>().join("\n")).unwrap();
    let flags = "--scene plasmodium --preset forager --foods cities.txt --walls sea.svg --mask alpha";
    let rows: Value =
        serde_json::from_str(&folder.run(&format!("measure {flags} --seeds 1..8 --steps 6000 --json"))).unwrap();
    for (name, range) in [("length", 1.45..=2.05), ("route", 0.0..=0.92), ("tolerance", 0.8..=1.0)] {
        accept(name, rows[0][name].as_f64().unwrap(), range);
    }
}

#[test]
fn tables_of_places_read_the_same_however_they_were_saved() {
    let folder = Folder::new();
    let points = |table: &str| {
        write(folder.path("a.csv"), table).unwrap();
        features(&folder, "--foods a.csv --steps 0", "Point")
    };
    let plain = points("name,lat,lon\n\"Nuku, Tonga\",-21.25,-175.5\nSuva,-18,178.25");
    for table in [
        "\u{feff}Lat and long of 2 ports\r\n\r\nID;Longitude (deg);Port;LATITUDE\r\n1;-175,5;Nuku, Tonga;-21,25\r\n;;;\r\n2;178,25;Suva;-18\r\n",
        "stop_lat\tstop_lng\tstop_name\n21°15′S\t175° 30' W\tNuku, Tonga\ns18\t1.7825E+02\tSuva\n",
        "country_name,city_name,Lat (°S),Lon (°W)\nTonga,\"Nuku, Tonga\",21.25,175.5\nFiji,Suva,18,178.25 E",
    ] {
        assert_eq!(points(table), plain, "{table}");
    }
    let odd = points("name,lat,lon\nFrankfurt (Oder),52,14\n's-Hertogenbosch,51,5\n\"Bern, \"\"CH\"\"\",47,7");
    let names: Vec<_> = odd.iter().map(|town| &town["properties"]["name"]).collect();
    assert_eq!(names, ["Frankfurt (Oder)", "'s-Hertogenbosch", "Bern, \"CH\""]);
    write(folder.path("a.csv"), b"name,lat,lon\nZ\xfcrich,47,8\nBern,46,7").unwrap();
    folder.refuses("render --scene network --foods a.csv --steps 0 -o a.geojson", "save the table as CSV UTF-8");
    write(folder.path("a.csv"), "lat,lon\n139.7,35.7\n35,\n").unwrap();
    let faults = "line 2 has \"139.7\" for a latitude; line 3 has \"\" for a longitude";
    folder.refuses("measure --scene network --foods a.csv", faults);
}

#[test]
fn longitudes_from_0_to_360_give_the_same_geojson() {
    let folder = Folder::new();
    let geojson = |table: &str| {
        write(folder.path("a.csv"), table).unwrap();
        folder.run("render --scene network --foods a.csv --grid 120x68 -o a.geojson");
        std::fs::read_to_string(folder.path("a.geojson")).unwrap()
    };
    let turned = geojson(include_str!("../../fixtures/cases/places-0-to-360.csv"));
    assert_eq!(turned, geojson("name,lat,lon\nA,21.3,-157.9\nB,35,139.7\nC,37,-122.4"));
}

#[test]
fn a_map_keeps_its_shape_in_any_frame_and_across_the_date_line() {
    // At 60° north, two degrees of longitude are as long as one of latitude.
    let map = |frame: &str| {
        options(&format!("scene=network frame={frame}"))
            .set("foods", "lat,lon\n60,179\n60,-179\n61,179")
            .unwrap()
            .clone()
    };
    let mut plate = Plate::new(&map("900x500")).unwrap();
    for frame in ["900x500", "300x700"] {
        plate.set_options(&map(frame)).unwrap();
        let [corner, east, north] = plate.foods()[..] else { panic!() };
        accept("east over north", (distance(corner, east) / distance(corner, north)).into(), 0.97..=1.03);
        assert!(east[0] > corner[0] + 100.0 && north[1] < corner[1]);
    }
}

#[test]
fn a_tube_is_cut_where_it_crosses_the_date_line() {
    let folder = Folder::new();
    write(folder.path("a.csv"), "lat,lon\n-21,-175\n-18,178").unwrap();
    let tubes = features(&folder, "--foods a.csv --grid 160x90", "LineString");
    let longitudes = |tube: &Value| -> Vec<f64> {
        tube["geometry"]["coordinates"].as_array().unwrap().iter().map(|at| at[0].as_f64().unwrap()).collect()
    };
    let lines: Vec<_> = tubes.iter().map(longitudes).collect();
    assert!(lines.iter().flat_map(|line| line.windows(2)).all(|pair| (pair[1] - pair[0]).abs() < 1.0));
    assert!([-180.0, 180.0].iter().all(|edge| lines.concat().contains(edge)));
}

#[test]
fn points_keep_their_names_and_are_upright_on_a_map_and_a_row_without_any_is_remarked_on() {
    let folder = Folder::new();
    write(folder.path("a.csv"), "name,x,y\nTop,0.25,0.1\nBottom,0.5,0.8").unwrap();
    let points = features(&folder, "--foods a.csv --steps 0", "Point");
    let found =
        points.iter().map(|point| format!("{} {}", point["properties"]["name"], point["geometry"]["coordinates"]));
    assert_eq!(found.collect::<Vec<_>>(), ["\"Top\" [0.25,0.9]", "\"Bottom\" [0.5,0.2]"]);
    std::fs::copy("tests/fixtures/cases/places-one-blank.csv", folder.path("a.csv")).unwrap();
    let run = folder.command("render --scene network --foods a.csv --steps 0 -o a.png").output().unwrap();
    let remark = "slime-plate: foods: line 4 has no coordinates; the other 4 are used\n";
    assert_eq!((run.status.success(), str::from_utf8(&run.stderr)), (true, Ok(remark)));
}
