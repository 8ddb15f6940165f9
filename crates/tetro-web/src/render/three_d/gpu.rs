//! The WebGL2 state: one program and one buffer, made once, and one draw call a picture.

use js_sys::Float32Array;
use web_sys::{WebGl2RenderingContext as Gl, WebGlUniformLocation};

const SHADERS: [(u32, &str); 2] = [
    (Gl::VERTEX_SHADER, include_str!("brick.vert")),
    (Gl::FRAGMENT_SHADER, include_str!("brick.frag")),
];
const VERTICES: i32 = 78;
const BRICK_FLOATS: usize = 12;
/// A full well with patterns and every effect at once has about 3,000.
const MOST_BRICKS: usize = 4096;

pub struct Gpu {
    camera: WebGlUniformLocation,
}

impl Gpu {
    /// `None` if the shaders do not link, or the context is lost.
    pub fn new(gl: &Gl) -> Option<Self> {
        let program = gl.create_program()?;
        for (kind, source) in SHADERS {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        gl.use_program(Some(&program));
        let stride = BRICK_FLOATS as i32 * 4;
        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        gl.buffer_data_with_i32(Gl::ARRAY_BUFFER, MOST_BRICKS as i32 * stride, Gl::DYNAMIC_DRAW);
        for index in 0..3 {
            gl.enable_vertex_attrib_array(index);
            gl.vertex_attrib_pointer_with_i32(
                index,
                4,
                Gl::FLOAT,
                false,
                stride,
                index as i32 * 16,
            );
            gl.vertex_attrib_divisor(index, 1);
        }
        for feature in [Gl::DEPTH_TEST, Gl::BLEND, Gl::CULL_FACE] {
            gl.enable(feature);
        }
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Some(Self { camera: gl.get_uniform_location(&program, "camera")? })
    }

    pub fn draw(&self, gl: &Gl, camera: &[f32], bricks: &[f32]) {
        let count = (bricks.len() / BRICK_FLOATS).min(MOST_BRICKS);
        let bricks = Float32Array::from(&bricks[..count * BRICK_FLOATS]);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        gl.uniform4fv_with_f32_array(Some(&self.camera), camera);
        gl.buffer_sub_data_with_i32_and_array_buffer_view(Gl::ARRAY_BUFFER, 0, &bricks);
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, VERTICES, count as i32);
    }
}
