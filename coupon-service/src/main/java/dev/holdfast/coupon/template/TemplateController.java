package dev.holdfast.coupon.template;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.holdfast.coupon.terms.Revisions;
import dev.holdfast.coupon.terms.Terms;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/coupons")
@Requires(Scope.ADMIN)
class TemplateController {

  /**
   * What coupons are claimed from.
   *
   * @param claimed how many are out, used or not
   */
  record TemplateView(
      String code,
      @JsonUnwrapped Terms terms,
      @Nullable Long totalLimit,
      long perCustomerLimit,
      long claimed) {}

  private final Templates templates;
  private final Revisions revisions;
  private final ClaimCounters counters;
  private final Transactions transactions;

  TemplateController(
      Templates templates, Revisions revisions, ClaimCounters counters, Transactions transactions) {
    this.templates = templates;
    this.revisions = revisions;
    this.counters = counters;
    this.transactions = transactions;
  }

  /** Creates a template, from which customers claim coupons. */
  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  @Refuses(status = 409, code = "COUPON_CODE_TAKEN", when = "A template has this code, or had it.")
  TemplateView createTemplate(@RequestBody TemplateRequest request) {
    var code = Check.present("code", request.code());
    // Of two requests for one code, the loser's insert conflicts, and its second attempt ends here.
    return transactions.run(
        () -> {
          if (templates.existsByCode(code)) throw TemplateProblems.CODE_TAKEN.toException();
          var created = save(new Template(code), request, 0);
          counters.start(code);
          return created;
        });
  }

  /** Lists templates, newest first. */
  @GetMapping
  Page<TemplateView> listTemplates(PageRequest request) {
    var rows =
        templates.findByDeletedFalseAndIdLessThanOrderByIdDesc(
            request.after(Long::valueOf, Long.MAX_VALUE), Limit.of(request.rowsToFetch()));
    var page = revisions.shorten(request, rows, Template::revision).page(rows, Template::id);
    var claimed = counters.of(page.map(Template::code).items()).iterator();
    return page.map(template -> view(template, claimed.next()));
  }

  /** Reads a template. */
  @GetMapping("/{code}")
  @Refuses(status = 404, code = "COUPON_NOT_FOUND", when = "No template has this code.")
  TemplateView getTemplate(@PathVariable String code) {
    var template = live(templates.findByCode(Check.couponCode("code", code)));
    return view(template, counters.of(template.code()));
  }

  /** Replaces all fields of a template. Coupons that are already issued keep their terms. */
  @PutMapping("/{code}")
  @Transactional
  @Refuses(status = 404, code = "COUPON_NOT_FOUND", when = "No template has this code.")
  TemplateView replaceTemplate(@PathVariable String code, @RequestBody TemplateRequest request) {
    var named = Check.couponCode("code", code);
    Check.that(
        request.code() == null || request.code().equals(named),
        "code",
        "must be the code in the path, since a code cannot change");
    var template = live(templates.findLockedByCode(named));
    return save(template, request, counters.of(named));
  }

  /** Deletes a template. Its coupons can still be used, and its code stays taken. */
  @DeleteMapping("/{code}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Transactional
  @Refuses(status = 404, code = "COUPON_NOT_FOUND", when = "No template has this code.")
  void deleteTemplate(@PathVariable String code) {
    live(templates.findLockedByCode(Check.couponCode("code", code))).delete();
  }

  private TemplateView save(Template template, TemplateRequest request, long claimed) {
    template.edit(
        revisions.add(request.terms()), request.totalLimit(), request.perCustomerLimit(), claimed);
    return view(templates.save(template), claimed);
  }

  private static Template live(Optional<Template> found) {
    return found
        .filter(template -> !template.deleted())
        .orElseThrow(TemplateProblems.NOT_FOUND::toException);
  }

  private TemplateView view(Template template, long claimed) {
    return new TemplateView(
        template.code(),
        revisions.get(template.revision()),
        template.totalLimit(),
        template.perCustomerLimit(),
        claimed);
  }
}
