//! Tables of places, as GIS tools, databases and spreadsheets write them.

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
        ("name,east,north\nSecret,565000,5934000", "no header names columns"),
        ("name,lat,lon\nSecret,,\nSecret,1,2", "it has 1 with coordinates"),
    ] {
        let message = FoodTable::read(text).unwrap_err().to_string();
        assert!(message.starts_with(&format!("foods: {cause}")) && !message.contains("ecret"), "{message}");
    }
}
