/* The C99 reader for .atlasbin files: the C++ reader in atlasbin.hpp, which describes each field.
 *
 * No file content can make it crash. Any number of threads may share a file. Names and views point
 * into the file and stay valid until it is closed. Strings are UTF-8 and end with a zero byte.
 * A function that fails gives an empty record, whose name is "". Pointers must not be null, except
 * where a comment allows it. */
#ifndef ATLASBIN_ATLASBIN_H
#define ATLASBIN_ATLASBIN_H

#include "c/allocator.h"
#include "c/animation.h"
#include "c/drawing.h"
#include "c/file.h"
#include "c/groups.h"
#include "c/ids.h"
#include "c/loader.h"
#include "c/page_format.h"
#include "c/pixels.h"
#include "c/status.h"
#include "c/text.h"

#endif
