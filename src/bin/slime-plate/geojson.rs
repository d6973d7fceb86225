//! A network as GeoJSON.

use crate::links::{Link, links};
use serde_json::{Value as Json, json};
use slime_plate::{Plate, Value};

fn feature(kind: &str, coordinates: Json, properties: Json) -> Json {
    json!({ "type": "Feature", "properties": properties, "geometry": { "type": kind, "coordinates": coordinates } })
}

/// A feature to a line. Foods that are not places are at their fractions of the frame.
pub(crate) fn geojson(plate: &Plate) -> Option<String> {
    let (network, grid) = (plate.network()?, plate.grid());
    let rounded = |value: f64| (value * 1e5).round() / 1e5;
    let at = |node: usize| match (&network.degrees, network.nodes[node].map(f64::from)) {
        (Some(degrees), _) => degrees[node],
        (None, [x, y]) => [x / f64::from(grid.columns()), y / f64::from(grid.rows())].map(rounded),
    };
    let places = if let Some(Value::Places(places)) = plate.options().get("foods") { places } else { Vec::new() };
    let foods = network.foods.iter().enumerate().map(|(index, &node)| {
        let given = places.get(index).map(|place| place.name.clone()).filter(|name| !name.is_empty());
        feature("Point", json!(at(node)), json!({ "name": given.unwrap_or(format!("food {}", index + 1)) }))
    });
    let tubes = links(&network).into_iter().map(|Link { nodes, thickness, .. }| {
        feature(
            "LineString",
            nodes.into_iter().map(|node| json!(at(node))).collect(),
            json!({ "thickness": rounded(thickness) }),
        )
    });
    let features: Vec<_> = foods.chain(tubes).map(|feature| feature.to_string()).collect();
    Some(format!("{{\"type\":\"FeatureCollection\",\"features\":[\n{}\n]}}\n", features.join(",\n")))
}
