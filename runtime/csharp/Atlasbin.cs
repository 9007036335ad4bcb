// Reads .atlasbin files from C#, through the shared library's C API. The C++ headers describe each field.
//
// Nothing that a caller holds points into a file: records are values, and names and pixels are
// copies. A call on a disposed object throws ObjectDisposedException, and any other failure
// AtlasbinException.
using System;
using System.Runtime.InteropServices;

namespace Atlasbin {

public enum Status {
  Ok, CannotOpen, NotAtlasbin, NewerFormat, Truncated, BadChecksum, Malformed, Unsupported,
  Misaligned, OutOfMemory, NotFound, Ambiguous, OutOfRange, StaleId, NoPixels, Compressed,
  BufferTooSmall, UnknownZstd,
}

public enum AlphaMode { Straight, Premultiplied }

public sealed class AtlasbinException : Exception {
  internal AtlasbinException(Status status, string subject)
      : base((subject != null ? subject + ": " : "") +
             Marshal.PtrToStringUTF8(Native.atlasbin_message(status))) {
    Status = status;
  }

  public Status Status { get; }
}

[StructLayout(LayoutKind.Sequential)] public struct Rect { public int X, Y, Width, Height; }
[StructLayout(LayoutKind.Sequential)] public struct Size { public int Width, Height; }
[StructLayout(LayoutKind.Sequential)] public struct Trim { public int Left, Top, FullWidth, FullHeight; }
[StructLayout(LayoutKind.Sequential)] public struct Quad { public float X, Y, Width, Height; }
[StructLayout(LayoutKind.Sequential)] public struct Uv { public float U0, V0, U1, V1; }
[StructLayout(LayoutKind.Sequential)] public struct Rgb { public byte Red, Green, Blue; }
// These two are named so as not to clash with MonoGame's Point and System.Range.
[StructLayout(LayoutKind.Sequential)] public struct Origin { public float X, Y; }
[StructLayout(LayoutKind.Sequential)] public struct IdRange { public int First, Count; }

[StructLayout(LayoutKind.Sequential)]
public struct Flip {
  readonly byte horizontal, vertical;

  public Flip(bool horizontal = false, bool vertical = false) {
    this.horizontal = Convert.ToByte(horizontal);
    this.vertical = Convert.ToByte(vertical);
  }

  public bool Horizontal => horizontal != 0;
  public bool Vertical => vertical != 0;
}

[StructLayout(LayoutKind.Sequential)]
public struct Info {
  public readonly int FormatVersion;
  public readonly AlphaMode AlphaMode;
  public readonly int AtlasCount, SpriteCount, PageCount, FontCount;
}

[StructLayout(LayoutKind.Sequential)]
public struct Sprite {
  internal readonly IntPtr name;
  public readonly int Index, Id, Atlas, Page;
  public readonly Rect Rect;
  public readonly Size Size;
  public readonly Origin Origin;
  public readonly Trim Trim;
  public readonly int Scale;
  readonly byte hasKey;
  readonly Rgb key;

  public Rgb? Key => hasKey != 0 ? key : (Rgb?)null;
}

[StructLayout(LayoutKind.Sequential)]
public struct Page {
  internal readonly IntPtr name;
  public readonly int Id, Width, Height, BlockCount;
}

[StructLayout(LayoutKind.Sequential)]
public struct Animation {
  internal readonly IntPtr name;
  public readonly int Id, Atlas, FrameCount;
  /// <summary>0 is endless.</summary>
  public readonly uint Passes;
  readonly int next;
  readonly byte hasNext, numbered;

  public int? Next => hasNext != 0 ? next : (int?)null;
  public bool Numbered => numbered != 0;
}

[StructLayout(LayoutKind.Sequential)]
public struct Frame {
  public readonly int Sprite;
  public readonly Flip Flip;
  public readonly uint Milliseconds;
}

[StructLayout(LayoutKind.Sequential)]
public struct Moment {
  public readonly Frame Frame;
  public readonly int Animation, Number;
  readonly byte ended;

  public bool Ended => ended != 0;
}

/// <summary>All that one draw call needs. Use either Uv, or Rect with Flip.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct Patch {
  public readonly int Page;
  public readonly Quad Quad;
  public readonly Uv Uv;
  public readonly Rect Rect;
  public readonly Flip Flip;
}

/// <summary>An open file, which any number of threads may share. Without an atlas, a look-up by
/// name is Ambiguous when several atlases hold the name.</summary>
public sealed class BakedFile : IDisposable {
  internal readonly Native.FileHandle handle;

  BakedFile(Native.FileHandle handle) { this.handle = handle; }

  /// <summary>Maps the file, which must not be written to in place while it is open.</summary>
  public static BakedFile Open(string path) {
    Native.Check(Native.atlasbin_open(Required(path), out var handle), path);
    return new BakedFile(handle);
  }

  /// <summary>Keeps a copy of the bytes.</summary>
  public static BakedFile FromBytes(byte[] bytes) {
    IntPtr copy = Marshal.AllocHGlobal(Required(bytes).Length);
    Marshal.Copy(bytes, 0, copy, bytes.Length);
    Status status = Native.atlasbin_from_bytes(copy, (UIntPtr)bytes.Length, out var handle);
    if (status != Status.Ok) Marshal.FreeHGlobal(copy);
    Native.Check(status);
    handle.bytes = copy;
    return new BakedFile(handle);
  }

  public void Dispose() => handle.Dispose();

  public Info Info => Native.atlasbin_get_info(handle);
  public int AnimationCount => Native.atlasbin_animation_count(handle);

  public Sprite GetSprite(int id) => Checked(Native.atlasbin_get_sprite(handle, id, out var sprite), sprite);
  public Page GetPage(int id) => Checked(Native.atlasbin_get_page(handle, id, out var page), page);
  public Animation GetAnimation(int id) =>
      Checked(Native.atlasbin_get_animation(handle, id, out var animation), animation);
  public Frame GetFrame(Animation animation, int number) =>
      Checked(Native.atlasbin_get_frame(handle, ref animation, number, out var frame), frame);

  public Sprite Find(string name, int index = 0, string atlas = null) =>
      Checked(Native.atlasbin_find(handle, atlas, Required(name), index, out var sprite), sprite, name);
  public bool TryFind(string name, out Sprite sprite, int index = 0, string atlas = null) =>
      Native.atlasbin_find(handle, atlas, Required(name), index, out sprite) == Status.Ok;
  /// <summary>Every sprite of one name in one atlas, by rising index.</summary>
  public IdRange Frames(string name, string atlas = null) =>
      Checked(Native.atlasbin_frames(handle, atlas, Required(name), out var frames), frames, name);
  public Page FindPage(string name) =>
      Checked(Native.atlasbin_find_page(handle, Required(name), out var page), page, name);
  public Animation FindAnimation(string name, string atlas = null) =>
      Checked(Native.atlasbin_find_animation(handle, atlas, Required(name), out var found), found, name);

  // A record's own pointer may be into a file that has been closed, so each is read again.
  public string NameOf(Sprite sprite) => CopyName(() => GetSprite(sprite.Id).name);
  public string NameOf(Page page) => CopyName(() => GetPage(page.Id).name);
  public string NameOf(Animation animation) => CopyName(() => GetAnimation(animation.Id).name);

  /// <summary>What shows so long after the animation began, if frames of 0 ms last `untimed`.</summary>
  public Moment FrameAt(Animation animation, ulong milliseconds, uint untimed = 100) =>
      Checked(Native.atlasbin_frame_at(handle, ref animation, milliseconds, untimed, out var now), now);

  /// <summary>Puts the origin at (x, y). `turn` mirrors about the origin, to face the other way.</summary>
  public Patch Patch(Sprite sprite, float x, float y, Flip turn = default(Flip)) =>
      Checked(Native.atlasbin_sprite_patch(handle, ref sprite, x, y, turn, out var patch), patch);
  public Patch Patch(Frame frame, float x, float y, Flip turn = default(Flip)) =>
      Checked(Native.atlasbin_frame_patch(handle, ref frame, x, y, turn, out var patch), patch);

  string CopyName(Func<IntPtr> read) {
    bool held = false;
    handle.DangerousAddRef(ref held);  // Keeps it open through another thread's Dispose.
    try {
      return Marshal.PtrToStringUTF8(read());
    } finally {
      handle.DangerousRelease();
    }
  }

  static T Required<T>(T argument) where T : class => argument ?? throw new ArgumentNullException();

  static T Checked<T>(Status status, T value, string subject = null) {
    Native.Check(status, subject);
    return value;
  }
}

/// <summary>Decodes the pages of any file. Reuse it; threads that share one take turns.</summary>
public sealed class PageDecoder : IDisposable {
  readonly Native.DecoderHandle handle = Native.atlasbin_decoder_create();

  public PageDecoder() {
    if (handle.IsInvalid) Native.Check(Status.OutOfMemory);
  }

  public void Dispose() => handle.Dispose();

  /// <summary>RGBA8, top row first.</summary>
  public byte[] Decode(BakedFile file, Page page) {
    var rgba = new byte[page.Width * page.Height * 4];
    Decode(file, page, rgba);
    return rgba;
  }

  /// <summary>The same, into the start of `rgba`.</summary>
  public void Decode(BakedFile file, Page page, byte[] rgba) {
    lock (handle) {
      Native.Check(Native.atlasbin_decode_page(handle, file.handle, page.Id, rgba, (UIntPtr)rgba.Length, UIntPtr.Zero));
    }
  }
}

static class Native {
  const string Library = "atlasbin";
  const CallingConvention C = CallingConvention.Cdecl;
  const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

  internal sealed class FileHandle : SafeHandle {
    internal IntPtr bytes;  // Owned, if the file reads from them.

    public FileHandle() : base(IntPtr.Zero, true) {}
    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle() {
      atlasbin_close(handle);
      Marshal.FreeHGlobal(bytes);
      return true;
    }
  }

  internal sealed class DecoderHandle : SafeHandle {
    public DecoderHandle() : base(IntPtr.Zero, true) {}
    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle() {
      atlasbin_decoder_destroy(handle);
      return true;
    }
  }

  internal static void Check(Status status, string subject = null) {
    if (status != Status.Ok) throw new AtlasbinException(status, subject);
  }

  [DllImport(Library, CallingConvention = C)]
  internal static extern IntPtr atlasbin_message(Status status);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_open([MarshalAs(Utf8)] string path, out FileHandle file);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_from_bytes(IntPtr bytes, UIntPtr size, out FileHandle file);
  [DllImport(Library, CallingConvention = C)]
  internal static extern void atlasbin_close(IntPtr file);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Info atlasbin_get_info(FileHandle file);
  [DllImport(Library, CallingConvention = C)]
  internal static extern int atlasbin_animation_count(FileHandle file);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_get_sprite(FileHandle file, int id, out Sprite sprite);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_get_page(FileHandle file, int id, out Page page);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_get_animation(FileHandle file, int id, out Animation animation);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_get_frame(
      FileHandle file, ref Animation animation, int number, out Frame frame);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_find(
      FileHandle file, [MarshalAs(Utf8)] string atlas, [MarshalAs(Utf8)] string name, int index, out Sprite sprite);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_frames(
      FileHandle file, [MarshalAs(Utf8)] string atlas, [MarshalAs(Utf8)] string name, out IdRange frames);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_find_page(
      FileHandle file, [MarshalAs(Utf8)] string name, out Page page);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_find_animation(
      FileHandle file, [MarshalAs(Utf8)] string atlas, [MarshalAs(Utf8)] string name, out Animation animation);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_frame_at(
      FileHandle file, ref Animation animation, ulong milliseconds, uint untimed, out Moment moment);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_sprite_patch(
      FileHandle file, ref Sprite sprite, float x, float y, Flip turn, out Patch patch);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_frame_patch(
      FileHandle file, ref Frame frame, float x, float y, Flip turn, out Patch patch);
  [DllImport(Library, CallingConvention = C)]
  internal static extern DecoderHandle atlasbin_decoder_create();
  [DllImport(Library, CallingConvention = C)]
  internal static extern void atlasbin_decoder_destroy(IntPtr decoder);
  [DllImport(Library, CallingConvention = C)]
  internal static extern Status atlasbin_decode_page(
      DecoderHandle decoder, FileHandle file, int page, [Out] byte[] rgba, UIntPtr size, UIntPtr stride);
}

}
