//! Tables of places, as GIS tools, databases and spreadsheets write them.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use slime_plate::{FoodTable, Value};

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/cases/places-{name}.csv")).unwrap()
}

#[track_caller]
fn degrees(text: &str) -> Vec<[f64; 2]> {
    let Value::Places(places) = FoodTable::read(text).expect(text).value else { panic!("{text}") };
    places.iter().map(|place| [place.latitude, place.longitude]).collect()
}

#[test]
fn the_four_cities_are_read_from_every_kind_of_table() {
    for name in ["wkt", "one-column", "x-y-degrees", "german", "one-blank"] {
        assert_eq!(degrees(&case(name)), [[53.55, 9.99], [52.52, 13.4], [48.14, 11.58], [50.94, 6.96]], "{name}");
        let FoodTable { names, remark, .. } = FoodTable::read(&case(name)).unwrap();
        assert_eq!(names[..2], ["Hamburg", "Berlin"]);
        let expected = (name == "one-blank").then_some("foods: line 4 has no coordinates; the other 4 are used");
        assert_eq!(remark.map(|remark| remark.to_string()).as_deref(), expected);
    }
}

#[test]
fn a_row_without_shares_is_left_out_too() {
    let table = FoodTable::read("name,x,y\nMill,0.1,0.2\nLost,NA,NA\nFord,0.9,0.25").unwrap();
    assert_eq!(table.value, Value::Points(vec![[0.1, 0.2], [0.9, 0.25]]));
    assert_eq!(table.remark.unwrap().reason(), "line 3 has no coordinates; the other 2 are used");
}

#[test]
fn south_and_west_are_kept_in_every_form() {
    for text in [
        "POINT(-58.38 -34.6)\nPOINT(2.35 48.86)",
        "id,name,geom\n0,Lost,\n1,\"Buenos\nAires\",SRID=4326;POINT Z (-58.38 -34.6 25)\n2,Paris,MULTIPOINT ((2.35 48.86))",
        "Ville;Géométrie\nA;Point (-58.38 -34.6)\nB;Point (2.35 48.86)",
        "name,lng/lat\nA,\"[-58.38,-34.6]\"\nB,2.35 48.86",
        "name,lat long\nA,\"34.6° S, 58.38° W\"\nB,\"(48.86, 2.35)\"",
        "Name;Lat, Lon\nA;-34,6, -58,38\nB;48,86 / 2,35",
        "POINT_X,POINT_Y\n-58.38,-34.6\nNULL,NULL\n2.35,48.86",
        "Ciudad;Latitud;Longitud\nA;–34,6;−58,38\nB;48,86;2,35",
        "Город,Широта,Долгота\nА,-34.6,-58.38\nБ,48.86,2.35",
        "城市,经度,纬度\n甲,-58.38,-34.6\n乙,2.35,48.86",
        "Ort;Breitengrad;L\u{fffd}ngengrad\nA;-34,6;-58,38\nB;48,86;2,35",
        "lat,lon,Breite,Länge\n-34.6,-58.38,3,4\n48.86,2.35,5,6",
        "lat,ns,lon,ew\n34.6,S,58.38,W\n48.86,N,2.35,E",
        "GPSLatitude,GPSLongitude\n34.6 S,58.38 W\n48.86 N,2.35 E",
    ] {
        assert_eq!(degrees(text), [[-34.6, -58.38], [48.86, 2.35]], "{text}");
    }
    assert_eq!(degrees("latitude,longitude\n0.5,0.25\n0.75,1"), [[0.5, 0.25], [0.75, 1.0]]);
}

#[test]
fn a_refusal_begins_with_its_cause_and_repeats_only_the_faulty_cell() {
    for (text, cause) in [
        (&*case("bracketed"), "line 2 has \"(0.1276)\" for a longitude, whose brackets"),
        ("name,coordinates\nSecret,\"53.55, 9.99\"", "line 1 does not say whether latitude or longitude comes first"),
        ("WKT,name\nPOINT (565000 5934000),Secret", "line 2 has \"5934000\" for a latitude"),
        ("WKT,name\nPOINT (9,Secret\nPOINT (1 2),Secret\nPOINT (3 4),Secret", "line 2 has "),
        ("name,lat_long\nSecret,\"53,55\"", "line 2 has \"53,55\" for a latitude and a longitude"),
        (&"Secret ".repeat(20_000), "it is over 100000 characters"),
        ("name,lat,lon\nSecret,1,2\nSecret,3,4\nTotal,4,6", "line 4 is a total"),
        ("name,east,north\nSecret,565000,5934000", "no header names columns"),
        ("name,lat,lon\nSecret,,\nSecret,1,2", "it has 1 with coordinates"),
    ] {
        let message = FoodTable::read(text).unwrap_err().to_string();
        assert!(message.starts_with(&format!("foods: {cause}")) && !message.contains("ecret"), "{message}");
    }
}

#[test]
fn a_hemisphere_is_taken_from_where_it_is_said_and_from_nowhere_else() {
    assert_eq!(degrees(&case("dms-heading"))[0], [53.55, 9.0 + 59.0 / 60.0]);
    assert_eq!(degrees(&case("exif-columns")), [[-34.6, -58.4], [-33.4, -70.6], [-12.0, -77.0]]);
    assert_eq!(degrees(&case("0-to-360")), [[21.3, -157.9], [35.0, 139.7], [37.0, -122.4]]);
    let message = FoodTable::read(&case("bracketed-two-columns")).unwrap_err().to_string();
    assert!(message.starts_with("foods: line 2 has \"(3.70)\" for a longitude, whose brackets"), "{message}");
    let message = FoodTable::read("lat,lat_min,ns,lon,lon_min,ew\n34,36,S,58,24,W\n33,27,S,70,40,W").unwrap_err();
    assert!(message.to_string().contains("minutes apart"), "{message}");
    for text in ["name,region,lat,lon\nA,South,1,2\nB,North,3,4", "South London,\nname,lat,lon\nA,(1, 2)\nB,(3, 4)"] {
        assert_eq!(degrees(text), [[1.0, 2.0], [3.0, 4.0]], "{text}");
    }
}

/// A header, the pattern of a row, and whether it must be understood. In a row, `A` and `O` are the unsigned latitude
/// and longitude. `<` and `>` are a mark for each: the first of a pair where it is positive, and else the second.
type Form = (&'static str, &'static str, [[&'static str; 2]; 2], bool);

const SIGNS: [[&str; 2]; 2] = [["", "-"]; 2];
const LETTERS: [[&str; 2]; 2] = [["N", "S"], ["E", "W"]];
const WORDS: [[&str; 2]; 2] = [["North", "South"], ["East", "West"]];
const FORMS: &[Form] = &[
    ("lat,lon", "<A,>O", SIGNS, true),
    ("lat,lon", "A<,O>", LETTERS, true),
    ("lat,lon", "< A,> O", LETTERS, true),
    ("lat,lon", "A<,O>", SIGNS, false),
    ("lat,lon", "A <,O >", WORDS, false),
    ("lat,lon", "A <,O >", [["N", "S"], ["E", "O"]], false),
    ("lat_long", "'A<; O>'", LETTERS, false),
    ("Latitude (D:M:S),Longitude (D:M:S)", "<A,>O", SIGNS, true),
    ("Latitude (D M S),Longitude", "<A,>O", SIGNS, false),
    ("U.S. lat,U.S. lon", "<A,>O", SIGNS, true),
    ("s_lat,s_lon", "<A,>O", SIGNS, true),
    ("Lat (N/S),Lon (E/W)", "A<,O>", LETTERS, true),
    ("Lat (+N/-S),Lon (+E/-W)", "<A,>O", SIGNS, true),
    ("Lat (south negative),Lon (west negative)", "<A,>O", SIGNS, true),
    ("Lat (S = -),Lon (W = -)", "<A,>O", SIGNS, true),
    ("Lat (south positive),Lon (west positive)", "<A,>O", [["-", ""]; 2], false),
    ("Lat,Lon (+W/-E)", "<A,>O", [["", "-"], ["-", ""]], false),
    ("lat,ns,lon,ew", "A,<,O,>", LETTERS, true),
    ("lat,,lon,", "A,<,O,>", LETTERS, true),
    ("a,lat,b,lon", "<,A,>,O", WORDS, true),
    ("lat,lon,a,b", "A,O,<,>", LETTERS, false),
    ("lat,lon,ew", "<A,O,>", [["", "-"], ["E", "W"]], true),
    ("lat,lon,side", "<A,O,>", [["", "-"], ["E", "W"]], false),
    ("lat,lon,hemisphere", "A,O,<>", LETTERS, false),
    ("lat,lon,quadrant", "A,O,<>", LETTERS, false),
    ("lat,lon,lat_sign,lon_sign", "A,O,<,>", [["+", "-"]; 2], true),
    ("GPS Latitude Ref,GPS Latitude,GPS Longitude Ref,GPS Longitude", "<,A,>,O", WORDS, true),
    ("lat_long,N/S,E/W", "A O,<,>", LETTERS, true),
    ("lat,lon,is_south,is_west", "A,O,<,>", [["false", "true"]; 2], false),
    ("Y,X,N/S,E/W", "A,O,<,>", LETTERS, true),
];
/// These put every row in one hemisphere, which is `<` or `>` in the header.
const HEADED: &[Form] = &[
    ("Lat (°<),Lon (°>)", "A,O", LETTERS, true),
    ("Latitude degrees <,Longitude degrees >", "A,O", WORDS, true),
    ("Y (<),X (>)", "A,O", LETTERS, true),
    ("Latitude of site (<),Longitude at sea (>)", "A,O", LETTERS, false),
    ("Latitud (<),Longitud (>)", "A,O", [["N", "S"], ["E", "O"]], false),
    ("All in degrees < and >\nlat,lon", "A,O", WORDS, false),
    ("lat_deg<,lon_deg>", "A,O", LETTERS, false),
    ("Breite (<),Länge (>)", "A,O", [["nördl.", "südl."], ["östl.", "westl."]], false),
    ("緯度(<),経度(>)", "A,O", [["北緯", "南緯"], ["東経", "西経"]], false),
    ("< latitude and > longitude are positive\nlat,lon", "A,O", WORDS, false),
    ("<,>\nlat,lon", "A,O", WORDS, false),
    ("lat,lon\n°<,°>", "A,O", LETTERS, false),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..<_>::default() })]

    #[test]
    fn a_table_is_read_with_every_sign_right_or_is_refused(
        form in select([FORMS, HEADED].concat()),
        signs in prop::collection::vec(any::<[bool; 2]>(), 2..5),
        delimiter in select(&[",", ";", "\t"][..]),
        has_brackets in prop::bool::weighted(0.1),
        has_names: bool,
    ) {
        let (header, row, marks, is_understood) = form;
        let signs = if header.contains('<') { vec![signs[0]; signs.len()] } else { signs };
        let marked = |text: &str, is_negative: [bool; 2]| {
            let [latitude, longitude] = [0, 1].map(|axis| marks[axis][usize::from(is_negative[axis])]);
            text.replace('<', latitude).replace('>', longitude)
        };
        let (mut lines, mut places) = (marked(header, signs[0]).split('\n').map(String::from).collect::<Vec<_>>(), Vec::new());
        for (index, &is_negative) in signs.iter().enumerate() {
            let sizes = [12.25 + index as f64, 58.75 - index as f64];
            let (bracketed, mut row) = (has_brackets && row == "<A,>O" && marks == SIGNS && is_negative[1], row.to_string());
            if bracketed {
                row = row.replace(">O", "(O)");
            }
            lines.push(marked(&row.replace('A', &sizes[0].to_string()).replace('O', &sizes[1].to_string()), is_negative));
            places.push([0, 1].map(|axis| if is_negative[axis] { -sizes[axis] } else { sizes[axis] }));
        }
        let name = |index: usize| if !has_names { "" } else if index + signs.len() < lines.len() { "," } else { "Town," };
        let lines: Vec<_> = lines.iter().enumerate().map(|(index, line)| format!("{}{line}", name(index))).collect();
        let text = lines.join("\n").replace(',', delimiter);
        if FoodTable::read(&text).is_ok() || (is_understood && !has_brackets) {
            prop_assert_eq!(degrees(&text), places, "{}", text);
        }
    }
}
