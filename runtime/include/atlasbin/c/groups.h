/* Pages that go together: those of a group, and a page with its companions. */
#ifndef ATLASBIN_C_GROUPS_H
#define ATLASBIN_C_GROUPS_H

#include "file.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct atlasbin_group {
  const char* name;
  uint32_t id, page_count;
} atlasbin_group;

typedef struct atlasbin_companion {
  const char* suffix;
  uint32_t page; /* The twin's id. */
} atlasbin_companion;

ATLASBIN_API uint32_t atlasbin_group_count(const atlasbin_file* file);
ATLASBIN_API atlasbin_status atlasbin_get_group(const atlasbin_file* file, uint32_t id,
                                                atlasbin_group* group);
ATLASBIN_API atlasbin_status atlasbin_find_group(const atlasbin_file* file, const char* name,
                                                 atlasbin_group* group);
/* `group` is an id, and `number` counts from 0 to its page_count. Companions are among them. */
ATLASBIN_API atlasbin_status atlasbin_group_page(const atlasbin_file* file, uint32_t group,
                                                 uint32_t number, atlasbin_page* page);
/* The ids of all page_count of them, for a loader. They lie in the file. Null if there are none. */
ATLASBIN_API const uint32_t* atlasbin_group_page_ids(const atlasbin_file* file, uint32_t group);

/* `number` counts from 0. Gives ATLASBIN_OUT_OF_RANGE after the page's last companion. */
ATLASBIN_API atlasbin_status atlasbin_get_companion(const atlasbin_file* file, uint32_t page,
                                                    uint32_t number, atlasbin_companion* companion);
/* The twin of `page` that holds the files named with `suffix`, such as "_n". */
ATLASBIN_API atlasbin_status atlasbin_find_companion(const atlasbin_file* file, uint32_t page,
                                                     const char* suffix, atlasbin_page* twin);

#ifdef __cplusplus
}
#endif

#endif
