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

  static void Main() {
    using (BakedFile file = BakedFile.Open("hand.atlasbin")) ReadAnimations(file);
    ReadPixels();
    PrintFailure(() => BakedFile.Open("gone"));
    PrintFailure(() => BakedFile.FromBytes(new byte[100]));
  }
}
