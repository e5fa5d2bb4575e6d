public class Greeting {
  static String word() {
    return "hello";
  }
}
