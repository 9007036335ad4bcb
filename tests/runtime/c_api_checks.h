#ifndef ATLASBIN_TESTS_C_API_CHECKS_H
#define ATLASBIN_TESTS_C_API_CHECKS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void c_check_plain_file(const char* path);
void c_check_packed_file(const void* bytes, size_t size);
void c_check_hero_and_ogre(const char* path);
void c_check_snow_and_sand(const char* path);
void c_check_levels(const char* path);
void c_check_loader(const char* path);

/* Hands a result to the test framework. */
void c_check(int passed, const char* condition, const char* file, int line);
#define CHECK(condition) c_check((condition), #condition, __FILE__, __LINE__)

#ifdef __cplusplus
}
#endif

#endif
