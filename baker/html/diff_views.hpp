// A *view* is what a card of the diff report shows: a change's pictures, and where they go.
#pragma once

#include "diff/ranking.hpp"
#include "html/html_page.hpp"

namespace baker {

/// The pictures of as many changes as fit in a report, and what the page needs to show them.
struct Views {
  std::map<const Change*, Json> of_change;
  std::vector<std::string> pictures;
  std::vector<const Change*> left_out;  ///< Those that have something to show, but found no room.
};

/// Spends `bytes` on the changes in their order.
Views make_views(const Sides& sides, const Ranking& changes, size_t bytes);

}  // namespace baker
