#include "image/reduce.hpp"

#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "support/picture.hpp"

namespace reduce_test {

using namespace support;
using baker::Channels;

Picture reduced(const Picture& picture, int width, int height,
                Channels channels = Channels::straight) {
  baker::Image image(baker::Size{picture.width, picture.height});
  std::ranges::copy(picture.pixels, image.pixels().begin());
  const baker::Image small = baker::reduce(image, {width, height}, channels);
  Picture result(width, height);
  std::ranges::copy(small.pixels(), result.pixels.begin());
  return result;
}

BOOST_AUTO_TEST_SUITE(reduce)

BOOST_AUTO_TEST_CASE(every_flat_colour_stays_exact) {
  for (uint32_t value = 0; value < 256; ++value) {
    const uint32_t colour = rgba(value, 255 - value, value * 7 % 256, 1 + value * 13 % 255);
    for (const Channels channels : {Channels::straight, Channels::premultiplied, Channels::data}) {
      BOOST_TEST(reduced(Picture(19, 11, colour), 7, 4, channels) == Picture(7, 4, colour));
    }
  }
}

BOOST_AUTO_TEST_CASE(colour_is_averaged_as_light_and_data_as_numbers) {
  const Picture stripes = Picture(2, 2, rgba(0, 0, 0)).fill(0, 0, 1, 2, rgba(254, 254, 254));
  // sRGB 254 is 0.9911 of full light, and half of that is sRGB 186.8.
  BOOST_TEST(reduced(stripes, 1, 1).at(0, 0) == rgba(187, 187, 187));
  BOOST_TEST(reduced(stripes, 1, 1, Channels::data).at(0, 0) == rgba(127, 127, 127));
}

BOOST_AUTO_TEST_CASE(hidden_colour_has_no_weight) {
  const Picture corner = Picture(2, 2, rgba(0, 255, 0, 0)).fill(0, 0, 1, 1, red);
  BOOST_TEST(reduced(corner, 1, 1).at(0, 0) == rgba(255, 0, 0, 64));
  BOOST_TEST(reduced(corner.drawn(), 1, 1, Channels::premultiplied).at(0, 0) == rgba(64, 0, 0, 64));
}

BOOST_AUTO_TEST_CASE(a_pixel_on_an_edge_is_shared_by_area) {
  const Picture middle = Picture(3, 1, rgba(0, 0, 0, 0)).fill(1, 0, 1, 1, rgba(0, 0, 0, 240));
  BOOST_TEST(reduced(middle, 2, 1) == Picture(2, 1, rgba(0, 0, 0, 80)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace reduce_test
