package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.StockEvent;
import dev.holdfast.inventory.stock.Movement;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * All that one batch changes, to be written in one transaction.
 *
 * @param reservations those that are new or changed, as they now are
 * @param purchaseDeltas units to add to each purchase, never 0
 */
public record Decision(
    Map<UUID, Reservation> reservations,
    List<Movement> movements,
    Map<Purchase, Long> purchaseDeltas,
    List<StockEvent> events) {}
