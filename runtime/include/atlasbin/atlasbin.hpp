// The C++ reader for .atlasbin files. loader.hpp adds loading on several threads.
//
// Nothing here throws or starts a thread, and no file content can make it crash. A File never
// changes once open, so any number of threads may share it. Names, lists and views point into the
// File and stay valid until it is destroyed; moving it is fine.
#pragma once

#include "allocator.hpp"
#include "animation.hpp"
#include "decoder.hpp"
#include "file.hpp"
#include "geometry.hpp"
#include "ids.hpp"
#include "list.hpp"
#include "records.hpp"
#include "result.hpp"
#include "text.hpp"
