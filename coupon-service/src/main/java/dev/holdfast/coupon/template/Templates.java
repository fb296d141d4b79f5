package dev.holdfast.coupon.template;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface Templates extends Repository<Template, Long> {
  Template save(Template template);

  boolean existsByCode(String code);

  Optional<Template> findByCode(String code);

  /** Claims take the same lock, so none is granted under limits that an edit has replaced. */
  @Lock(LockModeType.PESSIMISTIC_WRITE)
  Optional<Template> findLockedByCode(String code);

  List<Template> findByDeletedFalseAndIdLessThanOrderByIdDesc(long id, Limit limit);
}
