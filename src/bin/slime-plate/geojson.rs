//! A network as GeoJSON.

use crate::console::Result;
use crate::links::{Link, links};
use serde_json::{Value as Json, json};
use slime_plate::{FoodTable, Plate, Value};
use std::mem::replace;

fn rounded(value: f64) -> f64 {
    (value * 1e5).round() / 1e5
}

fn feature(kind: &str, coordinates: Json, properties: Json) -> Json {
    json!({ "type": "Feature", "properties": properties, "geometry": { "type": kind, "coordinates": coordinates } })
}

/// A line that crosses the date line would be drawn the long way round, so GeoJSON has it cut there.
fn cut_at_date_line(line: impl Iterator<Item = [f64; 2]>) -> Vec<Vec<[f64; 2]>> {
    let (mut parts, mut part) = (Vec::new(), Vec::<[f64; 2]>::new());
    for to in line {
        if let Some(&from) = part.last().filter(|from| (to[0] - from[0]).abs() > 180.0) {
            let edge = 180_f64.copysign(from[0]);
            let share = (edge - from[0]) / (to[0] + 2.0 * edge - from[0]);
            let latitude = rounded(from[1] + share * (to[1] - from[1]));
            part.push([edge, latitude]);
            parts.push(replace(&mut part, vec![[-edge, latitude]]));
        }
        part.push(to);
    }
    parts.push(part);
    parts
}

/// A feature to a line. Foods that are not places are at their fractions of the frame, with y upward as on a map.
pub(crate) fn geojson(plate: &Plate, table: Option<&FoodTable>) -> Result<String> {
    let (network, grid) = (plate.network().ok_or("this scene has no network")?, plate.grid());
    let at = |node: usize| match (&network.degrees, network.nodes[node].map(f64::from)) {
        (Some(degrees), _) => degrees[node],
        (None, [x, y]) => [x / f64::from(grid.columns()), 1.0 - y / f64::from(grid.rows())].map(rounded),
    };
    let names = match (plate.options().get("foods"), table) {
        (Some(Value::Places(places)), _) => places.into_iter().map(|place| place.name).collect(),
        (Some(points), Some(table)) if points == table.value => table.names.clone(),
        _ => Vec::new(),
    };
    if let Some(name) = names.iter().find(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(format!("foods: the name {name:?} is not in UTF-8; save the table as CSV UTF-8").into());
    }
    let foods = network.foods.iter().enumerate().map(|(index, &node)| {
        let given = names.get(index).filter(|name| !name.is_empty()).cloned();
        feature("Point", json!(at(node)), json!({ "name": given.unwrap_or(format!("food {}", index + 1)) }))
    });
    let tubes = links(&network).into_iter().flat_map(|Link { nodes, thickness, .. }| {
        let tube = move |part| feature("LineString", json!(part), json!({ "thickness": rounded(thickness) }));
        cut_at_date_line(nodes.into_iter().map(at)).into_iter().map(tube)
    });
    let features: Vec<_> = foods.chain(tubes).map(|feature| feature.to_string()).collect();
    Ok(format!("{{\"type\":\"FeatureCollection\",\"features\":[\n{}\n]}}\n", features.join(",\n")))
}
