package dev.holdfast.system.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.holdfast.system.Shop.STACK;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.util.ArrayList;
import java.util.List;

/** The console in one tab, used as a person would: by roles, labels and words. */
final class Tab {
  private final Page page;
  private final List<String> faults = new ArrayList<>();

  Tab(Page page) {
    this.page = page;
    page.onPageError(faults::add);
    page.onConsoleMessage(
        message -> {
          var refusedCall =
              message.text().startsWith("Failed to load resource")
                  && !message.location().contains("/console/");
          if (message.type().equals("error") && !refusedCall) faults.add(message.text());
        });
    page.onRequest(
        request -> {
          if (!request.url().startsWith(STACK.orderUrl() + "/")) faults.add(request.url());
        });
    page.navigate(STACK.orderUrl() + "/console");
  }

  Page page() {
    return page;
  }

  /** Script errors, missing files, breaches of the policy, and requests to any other address. */
  List<String> faults() {
    return faults;
  }

  void signIn(String token) {
    page.getByLabel("Access token").fill(token);
    page.keyboard().press("Enter");
  }

  void signInAsAdmin() {
    signIn(STACK.token("operator", "admin"));
  }

  /** Follows a link of the menu. */
  void open(String title) {
    within(role(AriaRole.NAVIGATION, "Main"), AriaRole.LINK, title).click();
    assertThat(heading()).hasText(title);
  }

  void follow(String link) {
    within(page.getByRole(AriaRole.MAIN), AriaRole.LINK, link).click();
  }

  void press(String button) {
    role(AriaRole.BUTTON, button).click();
  }

  void search(String text) {
    page.getByRole(AriaRole.SEARCHBOX).fill(text);
    page.keyboard().press("Enter");
  }

  void fill(String label, String text) {
    dialog().getByLabel(label).fill(text);
  }

  void upload(byte[] csv) {
    page.getByLabel("CSV file").setInputFiles(new FilePayload("products.csv", "text/csv", csv));
  }

  /** Presses a dialog's button, and waits until that has succeeded. */
  void confirm(String button) {
    within(dialog(), AriaRole.BUTTON, button).click();
    assertThat(dialog()).hasCount(0);
  }

  Locator dialog() {
    return page.getByRole(AriaRole.DIALOG);
  }

  Locator heading() {
    return page.getByRole(AriaRole.HEADING, new Page.GetByRoleOptions().setLevel(1));
  }

  Locator alert() {
    return page.getByRole(AriaRole.ALERT);
  }

  Locator card(String title) {
    return role(AriaRole.REGION, title);
  }

  Locator role(AriaRole role, String name) {
    return within(page.locator("body"), role, name);
  }

  static Locator within(Locator parent, AriaRole role, String name) {
    return parent.getByRole(role, new Locator.GetByRoleOptions().setName(name).setExact(true));
  }
}
