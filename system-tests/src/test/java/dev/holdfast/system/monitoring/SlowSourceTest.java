package dev.holdfast.system.monitoring;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlowSourceTest {
  private static final int CALLERS = 4;

  @BeforeEach
  @AfterEach
  void allIsWell() {
    for (var service : Service.values()) {
      eventually().until(() -> admin(service).get("/actuator/health").status() == 200);
    }
    // Enough to push earlier failures out of the breakers' windows.
    for (int call = 0; call < 10; call++) Parts.whole(Parts::overview);
  }

  /**
   * Inventory stays frozen throughout, so each answer that comes is one that did not wait for it.
   */
  @Test
  void aFrozenServiceHidesNoOtherAndAThousandCallsLeaveNothingBehind(@TempDir Path scratch)
      throws Exception {
    var basket = basket(product(1000, 5), 1, "couponCode", coupon(Map.of("percentOff", 10)));
    var order = place("frozen", basket).expect(201);
    var before = Scrape.of(ORDER);
    run("kill", "-STOP", STACK.pid(INVENTORY));
    try {
      var first = Crowd.of(2, n -> n == 0 ? Parts.overview() : Parts.timeline(order));
      for (var answer : first) {
        assertThat(answer.outcomes())
            .containsExactly("order SUCCESS", "inventory FAILED TIMEOUT", "coupon SUCCESS");
        assertThat(answer.facts(INVENTORY).isNull()).isTrue();
      }
      assertThat(first.getFirst().number(COUPON, "/totals/used")).isPositive();
      assertThat(first.getLast().steps(ORDER)).containsExactly("PLACED 1", "RESERVED 2");

      assertThat(
              Crowd.of(CALLERS, n -> outcomes(1000 / CALLERS, order)).stream()
                  .flatMap(List::stream)
                  .distinct())
          .containsExactlyInAnyOrder(
              "order SUCCESS",
              "coupon SUCCESS",
              "inventory FAILED TIMEOUT",
              "inventory FAILED UNAVAILABLE");

      eventually().untilAsserted(() -> assertNothingIsHeld(before));
      assertThat(threadsOf(ORDER, scratch)).contains("order-sweeper").doesNotContain("gather-");
    } finally {
      run("kill", "-CONT", STACK.pid(INVENTORY));
    }

    assertThat(Parts.whole(() -> Parts.timeline(order)).steps(INVENTORY))
        .containsExactly("RESERVED 1");
    place("thawed", basket).expect(201);
  }

  /**
   * An ordinary call waits for the same lock, and starts first. Were the overview's reads left to
   * the usual time limits, that call would fail before they ended.
   */
  @Test
  void aReadThatMissesTheBudgetIsCancelledInTheDatabase() throws Exception {
    List<CompletableFuture<Answer>> ordinary;
    try (var own = new TableLock(ORDER, "dead_letters", "ACCESS EXCLUSIVE");
        var remote = new TableLock(INVENTORY, "dead_letters", "ACCESS EXCLUSIVE")) {
      ordinary = Stream.of(ORDER, INVENTORY).map(SlowSourceTest::listDeadLetters).toList();
      eventually().until(() -> own.waiters() == 1 && remote.waiters() == 1);

      assertThat(Parts.overview().outcomes())
          .containsExactly("order FAILED TIMEOUT", "inventory FAILED TIMEOUT", "coupon SUCCESS");

      eventually().until(() -> own.waiters() <= 1 && remote.waiters() <= 1);
    }
    ordinary.forEach(call -> call.join().expect(200));
  }

  @Test
  void aSlowDatabaseTiesUpSixConnectionsAtMost() throws Exception {
    try (var lock = new TableLock(COUPON, "dead_letters", "ACCESS EXCLUSIVE")) {
      var calls = CompletableFuture.supplyAsync(() -> Crowd.of(14, n -> Parts.overview()));
      long most = 0;
      for (; !calls.isDone(); Thread.sleep(50)) most = Math.max(most, lock.waiters());

      assertThat(most).isBetween(1L, 6L);
      assertThat(calls.join().stream().map(answer -> answer.outcomes().getLast()))
          .contains("coupon FAILED BUSY", "coupon FAILED TIMEOUT");
    }
  }

  private static List<String> outcomes(int calls, Answer order) {
    return IntStream.range(0, calls)
        .mapToObj(call -> call % 10 == 0 ? Parts.overview() : Parts.timeline(order))
        .flatMap(answer -> answer.outcomes().stream())
        .toList();
  }

  private static void assertNothingIsHeld(Scrape before) {
    var now = Scrape.of(ORDER);
    assertThat(now.sum("holdfast_remote_calls")).isZero();
    assertThat(now.sum("hikaricp_connections_active")).isZero();
    // The pools may have filled up, but by no more than their sizes.
    for (var metric : List.of("process_files_open_files", "jvm_threads_live_threads")) {
      assertThat(now.sum(metric)).as(metric).isLessThan(before.sum(metric) + 32);
    }
  }

  /** Unlike the metrics, this kind of dump has the virtual threads too. */
  private static String threadsOf(Service service, Path folder) throws Exception {
    var dump = folder.resolve("threads");
    var jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    run(jcmd, STACK.pid(service), "Thread.dump_to_file", dump);
    return Files.readString(dump);
  }

  private static CompletableFuture<Answer> listDeadLetters(Service service) {
    return CompletableFuture.supplyAsync(
        () -> admin(service).get("/dead-letters"), Thread::startVirtualThread);
  }

  /** Through the shell, as not every system has a program named kill. */
  private static void run(Object... command) throws Exception {
    var words = Stream.concat(Stream.of("/bin/sh", "-c", "\"$0\" \"$@\""), Stream.of(command));
    var process = new ProcessBuilder(words.map(Object::toString).toList()).start();
    assertThat(process.waitFor()).isZero();
  }
}
