package dev.holdfast.inventory;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class InventoryService {
  public static void main(String[] args) {
    SpringApplication.run(InventoryService.class, args);
  }
}
