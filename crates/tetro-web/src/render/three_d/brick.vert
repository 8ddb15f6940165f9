#version 300 es
// One bevelled box for each instance, made from gl_VertexID as one strip: three bands (sides,
// bevel, face) between four rings (back, shoulder, front, centre) of three points a corner.

// bricks.rs fills the three rows of an instance, and camera.rs the camera.
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 shape;
layout(location = 2) in vec4 paint;
uniform vec4 camera[4];

out vec3 place, normal;
out vec4 color;
// None is flat, since those are very slow on iOS, or hang it.
out float finish, opacity, joined;

mat2 turn(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
  int band = gl_VertexID / 26, ring = band + gl_VertexID % 2;
  int point = 11 - gl_VertexID % 26 / 2 % 12;
  finish = paint.w;

  // Which way this point lies from its corner, and which of the corner's neighbours are joined.
  vec2 way = turn(float(point / 3 * 2 + point % 3) * .7854)[0];
  vec2 corner = vec2(point < 3 || point > 8 ? 1 : -1, point < 6 ? 1 : -1);
  int joins = int(shape.w) >> point / 3 * 3;
  vec2 free = vec2(~joins & 1, ~joins >> 1 & 1);
  // Both ends of a side say whether it is joined to the next cell.
  float hidden = point % 3 == 1 ? 0. : 1. - dot(way * way, free);
  float rounded = free.x * free.y;
  // The inside of a bend is notched, to meet the bevels of both its neighbours.
  if ((joins & 7) == 3) free = step(abs(way), vec2(.9));
  vec2 outward = mix(corner * free, way, rounded);

  float unit = finish < 3. ? min(rect.z, rect.w) : 0.;
  float bevel = unit * (finish == 2. ? .07 : .12);
  vec2 edge = corner * (rect.zw / 2. - unit * .03 * free) - (corner - way) * rounded * unit * .15;
  vec3 p = vec3(edge, ring == 0 ? -shape.y : finish == 2. ? 0. : -bevel * .6);
  if (ring > 1) p = vec3(ring == 2 ? edge - outward * bevel : vec2(0), 0);
  normal = vec3(outward, 0);
  if (band == 1) normal = vec3(outward, ring == 1 ? .7 : 1.3);
  // Each cell's face bulges a little, so that joined cells can still be counted.
  if (band == 2) normal = vec3(p.xy / rect.zw * .3, 1);

  color.rgb = vec3(ivec3(paint.x) >> ivec3(16, 8, 0) & 255) / 255.;
  // Sides are darker than faces, so that the stack's outline reads as it does in the flat view.
  if (band == 0 && finish < 2.) color.rgb *= finish == 0. ? .6 : .8;
  color.a = mix(paint.y, paint.z, p.y / rect.w + .5);
  opacity = finish != 2. || band == 1 ? 1. : band == 0 ? .13 : .2;
  joined = finish == 2. && band < 2 ? hidden : 0.;

  // A loose cube tumbles about its centre, but never so far as to show that it has no back.
  p.z += shape.y / 2.;
  mat2 tilt = turn(shape.z);
  p.xy = tilt * p.xy;
  normal.xy = tilt * normal.xy;
  tilt = turn(sin(shape.z));
  p.yz = tilt * p.yz;
  normal.yz = tilt * normal.yz;
  place = p + vec3(rect.xy + rect.zw / 2., shape.x - shape.y / 2.);

  // The eye looks through the plane z = 0 as through a window, so that plane is never distorted.
  vec3 eye = camera[1].xyz, middle = vec3(camera[2].xy, 0);
  p = place - middle;
  p.xz = turn(camera[2].z) * p.xz;
  p.yz = turn(camera[2].w) * p.yz;
  p += middle - eye - vec3(0, 0, camera[1].w);
  float w = -p.z / eye.z;
  vec2 seen = p.xy + eye.xy * w;
  gl_Position = vec4(seen * camera[0].xy + camera[0].zw * w, w - .5, w);
}
