// Draws the whole window from a projector's tables, as `video/projector/shading.rs` does on the
// processor. The structures are those of `video/projector/optics.rs`.

struct Constants {
    center: vec2f,
    bend: vec2f,
    steps: f32,
    origin: f32,
    light_stride: u32,
    glow_stride: u32,
}

struct Column {
    weights: vec3f,
    dot: u32,
    glow: vec2f,
    glow_column: u32,
}

struct Row {
    line: u32,
    glow_row: u32,
    glow: vec2f,
    dark: vec2f,
    swell: vec2f,
}

@group(0) @binding(0) var<storage> constants: Constants;
@group(0) @binding(1) var<storage> columns: array<Column>;
@group(0) @binding(2) var<storage> rows: array<Row>;
@group(0) @binding(3) var<storage> mask: array<vec4f>;
@group(0) @binding(4) var<storage> light: array<vec4f>;
@group(0) @binding(5) var<storage> glow: array<vec4f>;

// One triangle that covers the window.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let offset = pixel.xy - constants.center;
    let place = constants.center + offset * (1.0 + constants.bend * offset.yx * offset.yx);
    let last = vec2u(arrayLength(&columns), arrayLength(&rows)) - 1u;
    let index = min(vec2u(max(place * constants.steps + constants.origin, vec2f(0.0))), last);
    let column = columns[index.x];
    let row = rows[index.y];

    var sum = vec4f(0.0);
    for (var tap = 0u; tap < 2u; tap++) {
        let first = (row.line + tap) * constants.light_stride + column.dot;
        let line = mat3x4f(light[first], light[first + 1u], light[first + 2u]) * column.weights;
        sum += line * (sqrt(line) * row.swell[tap] + row.dark[tap]);
    }
    for (var tap = 0u; tap < 2u; tap++) {
        let first = (row.glow_row + tap) * constants.glow_stride + column.glow_column;
        sum += mat2x4f(glow[first], glow[first + 1u]) * column.glow * row.glow[tap];
    }
    return vec4f(sqrt(saturate(sum * mask[u32(pixel.x)]).rgb), 1.0);
}
