//! Foam drifts with a current while it fades.

use glam::DVec2;

use crate::math::grid::Grid;
use crate::math::region::Region;

/// Seconds in which it fades to 1/e.
const LIFETIME: f64 = 5.5;

/// Adds to the foam where it is born all that drifts there. `order` lists the pixels of moving water, from upstream.
pub fn carry_downstream(foam: &mut Grid, region: Region, flow: &[Grid; 2], order: &[usize]) {
    // Each pixel takes from a little upstream. Round a rock or in an eddy, that is not always earlier in the order.
    for &at in order.iter().cycle().take(3 * order.len()) {
        let velocity = DVec2::new(flow[0].data[at].into(), flow[1].data[at].into());
        let (position, seconds) =
            (region.position(at % region.size[0], at / region.size[0]), 1.5 * region.pixel.x / velocity.length());
        let carried = region.sample(foam, position - seconds * velocity) * (-seconds / LIFETIME).exp() as f32;
        foam.data[at] = foam.data[at].max(carried);
    }
}
