// Ranges of records, which read the file on demand and own nothing.
#pragma once

#include <iterator>

#include "records.hpp"

namespace atlasbin {

namespace detail {
struct Index;
}  // namespace detail

/// Records of a File, returned by value.
template <class T>
class List {
 public:
  /// Gives the record at `position` of the list that `start` stands for.
  using Reader = T (*)(const detail::Index& index, uint32_t start, uint32_t position);
  class Iterator;

  List() = default;
  List(const detail::Index* index, Reader read, uint32_t start, uint32_t count)
      : index_(index), read_(read), start_(start), count_(count) {}

  uint32_t size() const { return count_; }
  bool empty() const { return count_ == 0; }
  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, count_}; }

  /// An empty record past the end.
  T operator[](size_t position) const {
    if (position >= count_) return T();
    return read_(*index_, start_, static_cast<uint32_t>(position));
  }

 private:
  const detail::Index* index_ = nullptr;
  Reader read_ = nullptr;
  uint32_t start_ = 0;
  uint32_t count_ = 0;
};

template <class T>
class List<T>::Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = T;

  Iterator() = default;
  Iterator(List list, uint32_t position) : list_(list), position_(position) {}
  T operator*() const { return list_[position_]; }
  Iterator& operator++() { return *this = {list_, position_ + 1}; }
  Iterator operator++(int) { return {list_, position_++}; }
  bool operator==(const Iterator& other) const { return position_ == other.position_; }

 private:
  List list_;
  uint32_t position_ = 0;
};

/// The pages that an atlas's sprites lie on and their companions, each once, by rising id.
class AtlasPages {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Page;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Page;

    Iterator() = default;
    /// At the first of the atlas's pages whose id is at least `from`.
    ATLASBIN_API Iterator(const detail::Index* index, uint32_t atlas, uint32_t from);
    ATLASBIN_API Page operator*() const;
    Iterator& operator++() { return *this = {index_, atlas_, page_ + 1}; }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const { return page_ == other.page_; }

   private:
    const detail::Index* index_ = nullptr;
    uint32_t atlas_ = 0;
    uint32_t page_ = UINT32_MAX;
  };

  AtlasPages() = default;
  explicit AtlasPages(Iterator first) : first_(first) {}

  bool empty() const { return begin() == end(); }
  Iterator begin() const { return first_; }
  Iterator end() const { return {}; }

 private:
  Iterator first_;
};

}  // namespace atlasbin
