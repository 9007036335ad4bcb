/* Marks what a shared library exports. Only the library's own build defines ATLASBIN_EXPORTS. */
#ifndef ATLASBIN_C_EXPORT_H
#define ATLASBIN_C_EXPORT_H

#if !defined(ATLASBIN_EXPORTS)
#define ATLASBIN_API
#elif defined(_WIN32)
#define ATLASBIN_API __declspec(dllexport)
#else
#define ATLASBIN_API __attribute__((visibility("default")))
#endif

#endif
