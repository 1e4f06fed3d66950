//! Terrain files mark a pixel that has no height with a value far outside the others.

use std::collections::VecDeque;

use crate::math::grid::{Edge, Grid};

/// What GIS tools write when the file declares no value. The extremes of a float are markers too.
const CUSTOMARY: [f32; 4] = [-9999.0, -32767.0, -32768.0, -99999.0];

/// Makes each such pixel NaN.
pub fn mark(heights: &mut Grid, declared: Option<f32>) {
    let is_marker = |value: f32| value.is_nan() || value.abs() > 1e30 || Some(value) == declared;
    let others = heights.data.iter().filter(|value| !is_marker(**value) && !CUSTOMARY.contains(value));
    let [low, high] = others.fold([f32::MAX, f32::MIN], |[low, high], value| [low.min(*value), high.max(*value)]);
    // A customary value is a real height if others come near it.
    let is_missing = |value: f32| {
        is_marker(value) || (CUSTOMARY.contains(&value) && low <= high && low - value > 0.25 * (high - low))
    };
    heights.data.iter_mut().filter(|value| is_missing(**value)).for_each(|value| *value = f32::NAN);
}

/// Gives each NaN the mean of its neighbours, from the edge of a hole inwards.
pub fn fill(heights: &mut Grid) {
    let [width, height] = heights.size;
    let neighbours = |index: usize| {
        [[-1, 0], [1, 0], [0, -1], [0, 1]].map(|[x, y]| {
            Edge::Clamp.index((index / width) as i64 + y, height) * width
                + Edge::Clamp.index((index % width) as i64 + x, width)
        })
    };
    let values = &mut heights.data;
    let is_at_an_edge =
        |index: &usize| values[*index].is_nan() && neighbours(*index).iter().any(|near| !values[*near].is_nan());
    let mut queue: VecDeque<usize> = (0..values.len()).filter(is_at_an_edge).collect();
    while let Some(index) = queue.pop_front() {
        if values[index].is_nan() {
            let known = neighbours(index).map(|near| values[near]).into_iter().filter(|value| !value.is_nan());
            values[index] = known.clone().sum::<f32>() / known.count() as f32;
            queue.extend(neighbours(index).into_iter().filter(|near| values[*near].is_nan()));
        }
    }
}
