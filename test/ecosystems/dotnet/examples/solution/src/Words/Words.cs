public static class Words
{
    public static string Hello() => "hello";
}
