package com.example.payments;

import com.example.holdfast.order.ApiClient;
import com.example.holdfast.order.ApiException;
import com.example.holdfast.order.api.OrdersApi;
import io.cloudevents.CloudEvent;
import io.cloudevents.kafka.CloudEventDeserializer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands each order event to {@link Payments} at least once. It is safe to kill at any moment. */
public final class PaymentWorker {
  private static final Logger log = LoggerFactory.getLogger(PaymentWorker.class);
  private static final Duration PAUSE = Duration.ofSeconds(1);

  private PaymentWorker() {}

  public static void main(String[] arguments) throws ApiException, InterruptedException {
    var token = System.getenv("HOLDFAST_TOKEN");
    if (token == null) {
      System.err.println("Set HOLDFAST_TOKEN to a token with the scope payments.");
      System.exit(2);
    }
    var payments = new Payments(orders(token), new PretendProcessor());
    try (var consumer = consumer()) {
      consumer.subscribe(List.of("holdfast.orders"));
      while (true) {
        var records = consumer.poll(PAUSE);
        for (var record : records) handle(payments, record.value());
        // Only after the work, so that a crash repeats events rather than loses them.
        if (!records.isEmpty()) consumer.commitAsync();
      }
    }
  }

  /** Waits out an outage. Anything else, such as an expired token, ends the worker. */
  private static void handle(Payments payments, CloudEvent event)
      throws ApiException, InterruptedException {
    while (true) {
      try {
        payments.handle(event);
        return;
      } catch (ApiException failure) {
        boolean unanswered = failure.getCode() == 0;
        if (!unanswered && failure.getCode() < 500) throw failure;
        log.warn("Trying again after: {}", failure.getMessage());
        Thread.sleep(PAUSE);
      }
    }
  }

  private static OrdersApi orders(String token) {
    var client = new ApiClient().setReadTimeout(Duration.ofSeconds(30));
    client.updateBaseUri(setting("HOLDFAST_ORDER_URL", "http://localhost:8081"));
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    return new OrdersApi(client);
  }

  private static KafkaConsumer<String, CloudEvent> consumer() {
    var config =
        Map.<String, Object>of(
            "bootstrap.servers",
            setting("HOLDFAST_KAFKA", "localhost:8085"),
            "group.id",
            "payment-worker",
            "auto.offset.reset",
            "earliest",
            "enable.auto.commit",
            false);
    return new KafkaConsumer<>(config, new StringDeserializer(), new CloudEventDeserializer());
  }

  private static String setting(String variable, String fallback) {
    return System.getenv().getOrDefault(variable, fallback);
  }
}
