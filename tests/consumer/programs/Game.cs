// Uses the binding as a game would, and prints what it sees.
using System;
using System.IO;
using Atlasbin;

static class Game {
  static void Print(params object[] values) => Console.WriteLine(string.Join(" ", values));

  static void PrintFailure(Action action) {
    try {
      action();
      Print("no failure");
    } catch (AtlasbinException error) {
      Print(error.Status, error.Message.Split(':')[0]);
    } catch (Exception error) {
      Print(error.GetType().Name);
    }
  }

  static void ReadAnimations(BakedFile file) {
    Print(file.Info.SpriteCount, file.Info.AlphaMode, file.AnimationCount, file.Frames("a", "ogre").First);
    Animation hit = file.FindAnimation("hit");
    Print(file.NameOf(hit), hit.Passes, file.NameOf(file.GetAnimation(hit.Next.Value)), file.GetFrame(hit, 0).Milliseconds);
    Moment now = file.FrameAt(hit, 30);
    Print(now.Number, now.Frame.Flip.Horizontal, now.Ended, file.FrameAt(file.FindAnimation("idle", "ogre"), 50).Ended);

    Patch patch = file.Patch(file.Find("a", atlas: "hero"), 100, 50, new Flip(horizontal: true));
    Print(patch.Page, patch.Quad.X, patch.Uv.U0 * 64, patch.Flip.Horizontal, patch.Flip.Vertical);
    Print(file.Patch(now.Frame, 100, 50, new Flip(horizontal: true)).Quad.X);
    Print(file.TryFind("b", out Sprite b), b.Id, b.Key.HasValue, file.TryFind("z", out b));
    PrintFailure(() => file.Find("a"));
    PrintFailure(() => file.GetSprite(-1));
    PrintFailure(() => file.Find(null));
  }

  static void ReadGroups(BakedFile file) {
    PageGroup snow = file.FindGroup("levels/snow");
    Print(file.GroupCount, file.NameOf(file.GetGroup(0)), snow.PageCount, file.NameOf(file.GetPage(snow, 3)));
    Sprite panel = file.Find("panel");
    Print(file.TryFindCompanion(panel.Page, "_n", out Page twin), twin.Id, file.TryFindCompanion(0, "_n", out _));
    PageSpec spec = file.GetSpec(twin);
    Print(spec.Format, spec.Levels, spec.VideoBytes, spec.Packed, spec.Data, file.GetLevel(twin, 0).RowBytes);
    PrintFailure(() => file.GetLevel(twin, 1));

    Sprite coin = file.Find("coin");
    Print(coin.Size.Width, coin.Quad(0, 0).Width, file.Patch(coin, 0, 0).Quad.Height, coin.Key.Value.Blue);
    Print(file.TryBoxQuad(new Frame(panel), "hit", 10, 20, out Quad hit), Math.Round(hit.Width, 3),
          Math.Round(file.NineSlice(panel, new Quad { Width = 100, Height = 50 })[4].Quad.Width, 3),
          Math.Round(file.DrawnSlice(panel).Top, 3));
  }

  static void ReadPixels() {
    byte[] bytes = File.ReadAllBytes("資産");
    BakedFile file = BakedFile.FromBytes(bytes);
    Array.Clear(bytes, 0, bytes.Length);
    Sprite fox = file.Find("狐");
    string name = file.NameOf(fox);
    Page page = file.GetPage(fox.Page);
    using (var decoder = new PageDecoder()) {
      File.WriteAllBytes("page.rgba", decoder.Decode(file, page));
      PrintFailure(() => decoder.Decode(file, page, new byte[4]));
      file.Dispose();
      PrintFailure(() => decoder.Decode(file, page));
    }
    PrintFailure(() => file.NameOf(fox));
    using (BakedFile again = BakedFile.Open("資産")) {
      Print(name, again.NameOf(fox), fox.Rect.Width, again.NameOf(again.FindPage("a.png")));
    }
  }

  static void ReadLevels(BakedFile file) {
    Page page = file.GetPage(0);
    using (var decoder = new PageDecoder()) {
      Print(file.GetSpec(page).Format, file.GetSpec(page).Levels, decoder.Decode(file, page).Length,
            decoder.Decode(file, page, 1).Length);
    }
  }

  static void ReadText(BakedFile file) {
    Face face = file.FindFace("mono");
    Print(file.FaceCount, file.NameOf(file.GetFace(0)), face.Size, face.LineHeight, file.Kerning(face, 'a', '狐'));
    Print(file.GetGlyph(face, 1).Code, file.TryFindGlyph(face, 0x1F600, out Glyph smile), smile.Rect.X);
    Patch[] patches = null;
    var style = new TextStyle { Width = 30, Align = Align.Right };
    int count = file.Text(face, "a狐 \U0001F600\uD800", 1, 2, ref patches, style);
    Print(count, patches[1].Quad.X, patches[2].Rect.X, patches[3].Quad.Y, file.Measure(face, "a狐").Width);

    Sprite panel = file.Find("panel");
    Print(file.Boxes(panel)["hit"].Height, file.TrySlice(panel, out Insets insets), insets.Right);
    using (var decoder = new PageDecoder()) File.WriteAllBytes("font.ttf", decoder.Decode(file, file.FindFont("body")));
    Print(file.NameOf(file.GetFont(0)));
  }

  static void Main() {
    using (BakedFile file = BakedFile.Open("hand.atlasbin")) ReadAnimations(file);
    using (BakedFile file = BakedFile.Open("groups.atlasbin")) ReadGroups(file);
    ReadPixels();
    using (BakedFile file = BakedFile.Open("page.atlasbin")) ReadLevels(file);
    using (BakedFile file = BakedFile.Open("text.atlasbin")) ReadText(file);
    PrintFailure(() => BakedFile.Open("gone"));
    PrintFailure(() => BakedFile.FromBytes(new byte[100]));
  }
}
