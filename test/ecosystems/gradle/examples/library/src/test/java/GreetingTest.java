import static org.junit.Assert.assertEquals;

import org.junit.Ignore;
import org.junit.Test;

public class GreetingTest {
  @Test
  public void greets() {
    assertEquals("hello", Greeting.word());
  }

  @Ignore
  @Test
  public void later() {}
}
