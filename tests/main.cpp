#define BOOST_TEST_MODULE atlasbin
#include <boost/test/unit_test.hpp>
