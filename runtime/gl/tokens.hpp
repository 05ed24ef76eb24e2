#pragma once

// OpenGL's constants, without their GL_ prefix so that they never meet a GL header's macros.
namespace spritepipe::gl::detail::token {

// Queries
inline constexpr unsigned version = 0x1F02;
inline constexpr unsigned max_texture_size = 0x0D33;
inline constexpr unsigned max_array_texture_layers = 0x88FF;
inline constexpr unsigned viewport = 0x0BA2;
inline constexpr unsigned current_program = 0x8B8D;
inline constexpr unsigned vertex_array_binding = 0x85B5;
inline constexpr unsigned array_buffer_binding = 0x8894;
inline constexpr unsigned pixel_unpack_buffer_binding = 0x88EF;
inline constexpr unsigned active_texture = 0x84E0;
inline constexpr unsigned texture_binding_2d = 0x8069;
inline constexpr unsigned texture_binding_2d_array = 0x8C1D;
inline constexpr unsigned sampler_binding = 0x8919;
inline constexpr unsigned draw_framebuffer_binding = 0x8CA6;
inline constexpr unsigned read_framebuffer_binding = 0x8CAA;
inline constexpr unsigned color_writemask = 0x0C23;
inline constexpr unsigned polygon_mode = 0x0B40;
inline constexpr unsigned blend_src_rgb = 0x80C9;
inline constexpr unsigned blend_dst_rgb = 0x80C8;
inline constexpr unsigned blend_src_alpha = 0x80CB;
inline constexpr unsigned blend_dst_alpha = 0x80CA;
inline constexpr unsigned blend_equation_rgb = 0x8009;
inline constexpr unsigned blend_equation_alpha = 0x883D;
inline constexpr unsigned draw_buffer0 = 0x8825;

// Switches
inline constexpr unsigned blend = 0x0BE2;
inline constexpr unsigned cull_face = 0x0B44;
inline constexpr unsigned depth_test = 0x0B71;
inline constexpr unsigned stencil_test = 0x0B90;
inline constexpr unsigned scissor_test = 0x0C11;
inline constexpr unsigned dither = 0x0BD0;
inline constexpr unsigned rasterizer_discard = 0x8C89;
inline constexpr unsigned sample_alpha_to_coverage = 0x809E;
inline constexpr unsigned sample_coverage = 0x80A0;
inline constexpr unsigned sample_alpha_to_one = 0x809F;
inline constexpr unsigned sample_mask = 0x8E51;
inline constexpr unsigned color_logic_op = 0x0BF2;
inline constexpr unsigned framebuffer_srgb = 0x8DB9;
inline constexpr unsigned polygon_smooth = 0x0B41;
inline constexpr unsigned primitive_restart = 0x8F9D;
inline constexpr unsigned clip_distance0 = 0x3000;

// Blending and primitives
inline constexpr unsigned zero = 0;
inline constexpr unsigned one = 1;
inline constexpr unsigned one_minus_src_alpha = 0x0303;
inline constexpr unsigned dst_color = 0x0306;
inline constexpr unsigned func_add = 0x8006;
inline constexpr unsigned triangles = 0x0004;
inline constexpr unsigned triangle_strip = 0x0005;
inline constexpr unsigned front_and_back = 0x0408;
inline constexpr unsigned fill = 0x1B02;

// Buffers
inline constexpr unsigned array_buffer = 0x8892;
inline constexpr unsigned element_array_buffer = 0x8893;
inline constexpr unsigned pixel_unpack_buffer = 0x88EC;
inline constexpr unsigned stream_draw = 0x88E0;
inline constexpr unsigned static_draw = 0x88E4;

// Textures
inline constexpr unsigned texture0 = 0x84C0;
inline constexpr unsigned texture_2d = 0x0DE1;
inline constexpr unsigned texture_2d_array = 0x8C1A;
inline constexpr unsigned texture_min_filter = 0x2801;
inline constexpr unsigned texture_mag_filter = 0x2800;
inline constexpr unsigned texture_wrap_s = 0x2802;
inline constexpr unsigned texture_wrap_t = 0x2803;
inline constexpr unsigned nearest = 0x2600;
inline constexpr unsigned linear = 0x2601;
inline constexpr unsigned clamp_to_edge = 0x812F;
inline constexpr unsigned unpack_alignment = 0x0CF5;
inline constexpr unsigned unpack_row_length = 0x0CF2;
inline constexpr unsigned unpack_image_height = 0x806E;
inline constexpr unsigned unpack_skip_pixels = 0x0CF4;
inline constexpr unsigned unpack_skip_rows = 0x0CF3;
inline constexpr unsigned unpack_skip_images = 0x806D;
inline constexpr unsigned unpack_swap_bytes = 0x0CF0;

// Formats and types
inline constexpr unsigned red = 0x1903;
inline constexpr unsigned rgba = 0x1908;
inline constexpr unsigned red_integer = 0x8D94;
inline constexpr unsigned rgba_integer = 0x8D99;
inline constexpr unsigned r8 = 0x8229;
inline constexpr unsigned r8ui = 0x8232;
inline constexpr unsigned rgba8 = 0x8058;
inline constexpr unsigned rgb = 0x1907;
inline constexpr unsigned rgb8 = 0x8051;
inline constexpr unsigned rgb565 = 0x8D62;
inline constexpr unsigned rgba4 = 0x8056;
inline constexpr unsigned rgb5_a1 = 0x8057;
inline constexpr unsigned rgb10_a2 = 0x8059;
inline constexpr unsigned srgb8_alpha8 = 0x8C43;
inline constexpr unsigned rgba16 = 0x805B;
inline constexpr unsigned rgba16f = 0x881A;
inline constexpr unsigned r11f_g11f_b10f = 0x8C3A;
inline constexpr unsigned unsigned_int_2_10_10_10_rev = 0x8368;
inline constexpr unsigned signed_int = 0x1404;
inline constexpr unsigned rgba8ui = 0x8D7C;
inline constexpr unsigned rgba32ui = 0x8D70;
inline constexpr unsigned rgba32f = 0x8814;
inline constexpr unsigned unsigned_byte = 0x1401;
inline constexpr unsigned unsigned_short = 0x1403;
inline constexpr unsigned unsigned_int = 0x1405;
inline constexpr unsigned float32 = 0x1406;

// Framebuffers
inline constexpr unsigned framebuffer = 0x8D40;
inline constexpr unsigned draw_framebuffer = 0x8CA9;
inline constexpr unsigned read_framebuffer = 0x8CA8;
inline constexpr unsigned color_attachment0 = 0x8CE0;
inline constexpr unsigned framebuffer_complete = 0x8CD5;
inline constexpr unsigned color_buffer_bit = 0x00004000;
inline constexpr unsigned color = 0x1800;
inline constexpr unsigned front = 0x0404;
inline constexpr unsigned back = 0x0405;
inline constexpr unsigned front_left = 0x0400;
inline constexpr unsigned back_left = 0x0402;
inline constexpr unsigned attachment_object_type = 0x8CD0;
inline constexpr unsigned attachment_color_encoding = 0x8210;
inline constexpr unsigned attachment_component_type = 0x8211;
inline constexpr unsigned attachment_red_size = 0x8212;
inline constexpr unsigned attachment_alpha_size = 0x8215;
inline constexpr unsigned srgb = 0x8C40;

// Shaders
inline constexpr unsigned vertex_shader = 0x8B31;
inline constexpr unsigned fragment_shader = 0x8B30;
inline constexpr unsigned compile_status = 0x8B81;
inline constexpr unsigned link_status = 0x8B82;
inline constexpr unsigned delete_status = 0x8B80;

}  // namespace spritepipe::gl::detail::token
