#include "c/convert.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

uint32_t atlasbin_group_count(const atlasbin_file* file) { return file->groups().size(); }

atlasbin_status atlasbin_get_group(const atlasbin_file* file, uint32_t id, atlasbin_group* group) {
  return give(at(file->groups(), id), group);
}

atlasbin_status atlasbin_find_group(const atlasbin_file* file, const char* name,
                                    atlasbin_group* group) {
  return give(file->find_group(name), group);
}

atlasbin_status atlasbin_group_page(const atlasbin_file* file, uint32_t group, uint32_t number,
                                    atlasbin_page* page) {
  return give(at(file->pages(file->groups()[group]), number), page);
}

const uint32_t* atlasbin_group_page_ids(const atlasbin_file* file, uint32_t group) {
  const detail::Index& index = file->index();
  if (group >= index.groups.size() || index.groups[group].page_count() == 0) return nullptr;
  return &index.group_pages[index.groups[group].first()];
}

atlasbin_status atlasbin_get_companion(const atlasbin_file* file, uint32_t page, uint32_t number,
                                       atlasbin_companion* companion) {
  return give(at(file->companions(page), number), companion);
}

atlasbin_status atlasbin_find_companion(const atlasbin_file* file, uint32_t page,
                                        const char* suffix, atlasbin_page* twin) {
  return give(file->find_companion(page, suffix), twin);
}
