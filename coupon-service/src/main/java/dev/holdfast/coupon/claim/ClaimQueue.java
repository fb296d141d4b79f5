package dev.holdfast.coupon.claim;

import dev.holdfast.coupon.issued.BookReader;
import dev.holdfast.coupon.issued.BookWriter;
import dev.holdfast.coupon.issued.Demand;
import dev.holdfast.coupon.issued.IssuedCoupon;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.idempotency.IdempotencyKeys;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.sql.Transactions;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Lets a crowd that claims one code share one lock and one commit. */
@Configuration(proxyBeanMethods = false)
class ClaimQueue {
  private final BookReader reader;
  private final BookWriter writer;

  ClaimQueue(BookReader reader, BookWriter writer) {
    this.reader = reader;
    this.writer = writer;
  }

  @Bean
  GroupCommit<Claim, IssuedCoupon> claims(
      Admission admission, Transactions transactions, IdempotencyKeys keys) {
    return new GroupCommit<>(
        "claims",
        admission,
        transactions,
        batch -> keys.once(batch, IssuedCoupon.class, this::apply));
  }

  private List<Outcome<IssuedCoupon>> apply(List<Claim> batch) {
    var demand = new Demand();
    batch.forEach(claim -> demand.claim(claim.holder()));
    var book = reader.lock(demand);
    var decision = ClaimDecider.decide(book, batch, Ids::next);
    writer.write(book, decision.book());
    return decision.outcomes();
  }
}
