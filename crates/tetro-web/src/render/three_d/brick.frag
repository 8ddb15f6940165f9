#version 300 es
// A lamp above and to the left, light that fails with depth, and the falling piece's own glow.
precision highp float;
precision highp int;

uniform vec4 camera[4];
in vec3 place, normal;
in vec4 color;
in float finish, opacity, joined;
out vec4 pixel;

void main() {
  vec3 n = normalize(normal), lamp = normalize(vec3(-.4, .75, .7)), rgb = color.rgb;
  float kind = round(finish);
  vec2 grain = fwidth(place.xy);
  if (kind < 2.) {
    float shine = max(dot(n, normalize(lamp + vec3(0, 0, 1))), 0.);
    rgb *= (.6 + .62 * dot(n, lamp)) * exp(min(place.z, 0.) * .3);
    rgb += pow(shine, 30.) * .3 * (color.rgb * .5 + .5);
  }
  if (kind == 3.) {
    // The grid, fainter where it is thinner than a pixel. Its strength comes in place of the alpha.
    vec2 line = clamp((.02 - abs(fract(place.xy + .5) - .5)) / grain + .5, vec2(0), .04 / grain);
    rgb += min(max(line.x, line.y), 1.) * color.a * vec3(.17, .2, .26);
  }
  if (kind == 1. || kind == 3.) {
    vec3 away = place - vec3(camera[3].xy, 0);
    rgb += vec3(ivec3(camera[3].z) >> ivec3(16, 8, 0) & 255) / 255. * 2. / (7. + dot(away, away));
  }
  pixel = vec4(min(rgb, 1.), 1) * (kind == 3. ? 1. : min(color.a, 1.) * opacity * step(joined, .99));
}
