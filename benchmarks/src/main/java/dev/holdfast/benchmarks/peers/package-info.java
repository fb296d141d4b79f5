/**
 * What a team would deploy instead of Holdfast, as yardsticks. Each peer is one tuned Spring MVC
 * process that checks a JWT and an idempotency key, reserves stock, and stores the order, its lines
 * and a ledger row in PostgreSQL. None has coupons, expiry or events.
 */
package dev.holdfast.benchmarks.peers;
