package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.coupons;
import static dev.holdfast.testing.Eventually.eventually;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The calls that the coupon tests share. */
final class Coupons {
  static final Client ADMIN = admin(Service.COUPON);
  static final Map<String, Object> TENTH_OFF = Map.of("percentOff", 10);
  static final String PAST = "2020-01-01T00:00:00Z";
  static final String FUTURE = "2999-01-01T00:00:00Z";

  private Coupons() {}

  static String limitedCoupon(int totalLimit, int perCustomerLimit) {
    return coupon(
        Map.of("percentOff", 10, "totalLimit", totalLimit, "perCustomerLimit", perCustomerLimit));
  }

  static Answer claim(String customer, String code) {
    return coupons(customer).post(claimsOf(code));
  }

  static String claimsOf(String code) {
    return "/coupons/" + Client.encode(code) + "/claims";
  }

  /** Claims a coupon that must be granted. Returns its id. */
  static String issue(String customer, String code) {
    return claim(customer, code).expect(201).text("/id");
  }

  /** Claims a coupon with a second to live, a new one if that was too short, and outwaits it. */
  static String expiredCouponOf(String customer) {
    var id =
        eventually()
            .until(
                () -> {
                  var end = Instant.now().plusSeconds(1);
                  return claim(customer, coupon(Map.of("percentOff", 10, "expiresAt", end)));
                },
                answer -> answer.status() == 201)
            .text("/id");
    eventually().until(() -> statusOf(id).equals("EXPIRED"));
    return id;
  }

  static Answer issued(String id) {
    return ADMIN.get("/issued-coupons/" + id);
  }

  static String statusOf(String id) {
    return issued(id).expect(200).text("/status");
  }

  static long claimed(String code) {
    return ADMIN.get("/coupons/" + code).expect(200).number("/claimed");
  }

  static List<JsonNode> violations() {
    return ADMIN.get("/audit").expect(200).json().get("violations").valueStream().toList();
  }

  /** One field of each of the items, as text. */
  static List<String> each(String field, List<JsonNode> items) {
    return items.stream().map(item -> item.get(field).asString()).toList();
  }

  /** Reads JSON that is written with single quotes. */
  static JsonNode json(String text) {
    return JsonMapper.shared().readTree(text.replace('\'', '"'));
  }
}
