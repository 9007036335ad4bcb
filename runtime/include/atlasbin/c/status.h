/* How a call says that it failed. */
#ifndef ATLASBIN_C_STATUS_H
#define ATLASBIN_C_STATUS_H

#include "export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* atlasbin_message() says what each of these means. */
typedef enum atlasbin_status {
  ATLASBIN_OK,
  ATLASBIN_CANNOT_OPEN,
  ATLASBIN_NOT_ATLASBIN,
  ATLASBIN_NEWER_FORMAT,
  ATLASBIN_TRUNCATED,
  ATLASBIN_BAD_CHECKSUM,
  ATLASBIN_MALFORMED,
  ATLASBIN_UNSUPPORTED,
  ATLASBIN_MISALIGNED,
  ATLASBIN_OUT_OF_MEMORY,
  ATLASBIN_NOT_FOUND,
  ATLASBIN_AMBIGUOUS,
  ATLASBIN_OUT_OF_RANGE,
  ATLASBIN_STALE_ID,
  ATLASBIN_NO_PIXELS,
  ATLASBIN_COMPRESSED,
  ATLASBIN_BUFFER_TOO_SMALL,
  ATLASBIN_UNKNOWN_ZSTD,
  ATLASBIN_CANCELLED
} atlasbin_status;

/* A static sentence for a log or a user. */
ATLASBIN_API const char* atlasbin_message(atlasbin_status status);

#ifdef __cplusplus
}
#endif

#endif
