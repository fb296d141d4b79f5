package dev.holdfast.coupon;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class CouponService {
  public static void main(String[] args) {
    SpringApplication.run(CouponService.class, args);
  }
}
