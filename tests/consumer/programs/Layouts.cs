// Prints a C file that compiles only if the binding's structs and enums agree with the C API's.
using System;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Atlasbin;

static class Layouts {
  static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

  static string InC(Type type) =>
      "atlasbin_" + (type == typeof(Origin) ? "point" : type == typeof(IdRange) ? "range" :
                     type == typeof(PageGroup) ? "group" : type == typeof(FontFile) ? "font" : Snake(type.Name));

  static int SizeOf(Type type) => Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

  static void Assert(string condition) => Console.WriteLine($"_Static_assert({condition}, \"\");");

  static void Main() {
    Console.WriteLine("#include <atlasbin/atlasbin.h>");
    foreach (Type type in typeof(Status).Assembly.GetExportedTypes()) {
      if (!type.IsValueType || type == typeof(Rgb)) continue;  // In C, a colour is an array.
      Assert($"sizeof({InC(type)}) == {SizeOf(type)}");
      if (type.IsEnum) {
        string prefix = type == typeof(AlphaMode) ? "ATLASBIN_ALPHA_" :
                        type == typeof(PageFormat) ? "ATLASBIN_FORMAT_" :
                        type == typeof(Align) ? "ATLASBIN_ALIGN_" : "ATLASBIN_";
        foreach (object value in Enum.GetValues(type)) {
          Assert($"{prefix}{Snake(value.ToString()).ToUpperInvariant()} == {(int)value}");
        }
        continue;
      }
      foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)) {
        string member = $"(({InC(type)}*)0)->{Snake(field.Name)}";
        Assert($"offsetof({InC(type)}, {Snake(field.Name)}) == {Marshal.OffsetOf(type, field.Name)}");
        Assert($"sizeof({member}) == {SizeOf(field.FieldType)}");
        Assert($"_Generic({member}, float: 1, default: 0) == {(field.FieldType == typeof(float) ? 1 : 0)}");
      }
    }
  }
}
