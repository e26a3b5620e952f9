// Draws the dots over the whole window. The viewport has worked out which dots each row and
// column shows, so this only mixes their light, taking gamma to be 2 as the software scaler does.

struct Tap {
    dot: u32,
    blend: f32,
    light: f32,
}

@group(0) @binding(0) var dots: texture_2d<f32>;
@group(0) @binding(1) var<storage> columns: array<Tap>;
@group(0) @binding(2) var<storage> rows: array<Tap>;
@group(0) @binding(3) var<uniform> border: vec4f;

// One triangle that covers the window.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

// Dots count from 1, so the border before the first wraps round to beyond the last.
fn light_of(column: u32, row: u32) -> vec3f {
    let place = vec2u(column, row) - 1u;
    let color = select(border, textureLoad(dots, place, 0), all(place < textureDimensions(dots)));
    return color.rgb * color.rgb;
}

fn across(column: Tap, row: u32) -> vec3f {
    return mix(light_of(column.dot, row), light_of(column.dot + 1u, row), column.blend);
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let column = columns[u32(pixel.x)];
    let row = rows[u32(pixel.y)];
    let light = mix(across(column, row.dot), across(column, row.dot + 1u), row.blend);
    return vec4f(sqrt(light * row.light), 1.0);
}
